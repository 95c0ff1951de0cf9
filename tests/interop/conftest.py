from tests.stress.conftest import deployment

__all__ = ["deployment"]

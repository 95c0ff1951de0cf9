from zipfile import ZipFile

from tests.support.stress.wheel import PACKAGES, build_wheel, copy_source

NOT_SHIPPED = (".md", ".png", ".ts")  # the model card, and the declarations for the type checker


def test_the_wheel_holds_every_file_of_the_packages(tmp_path):
    source = copy_source(tmp_path / "source")
    files = [file for package in PACKAGES for file in (source / package).rglob("*") if file.is_file()]
    needed = {
        f"brloh/{file.relative_to(source).as_posix()}" for file in files if file.suffix not in NOT_SHIPPED
    }
    with ZipFile(build_wheel(source, tmp_path)) as wheel:
        assert not needed - set(wheel.namelist())
    assert {".safetensors", ".ftl", ".toml"} <= {file.suffix for file in files}

from tests.support.web.declarations import FILE, declarations


def test_the_page_is_typed_by_the_messages_that_the_server_sends():
    assert FILE.read_text(encoding="utf-8") == declarations(), "Run `make wire`."

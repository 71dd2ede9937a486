import pytest

from data.errors import HostError
from data.settings import load_settings
from data.web_address import WebAddress


@pytest.fixture
def web(monkeypatch, tmp_path):
    def given(**settings):
        for name, value in settings.items():
            monkeypatch.setenv(f"BANANAGRAMS_WEB_{name.upper()}", value)
        return load_settings().web

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("BANANAGRAMS_HOME", str(tmp_path))
    return given


def test_it_is_off_until_it_has_a_public_address(web):
    assert web(listen="0.0.0.0:9000") is None


@pytest.mark.parametrize(
    ("given", "url"),
    [
        ("https://Tiles.example.org:443", "https://tiles.example.org/"),
        ("https://example.org/tiles", "https://example.org/tiles/"),
        ("http://localhost:8080/", "http://localhost:8080/"),
        ("http://192.168.1.20:8080", "http://192.168.1.20:8080/"),
    ],
)
def test_an_address_is_https_or_private(web, given, url):
    assert web(url=given) == WebAddress(url, "127.0.0.1", 8080)


@pytest.mark.parametrize(
    ("settings", "why"),
    [
        ({"url": "http://example.org"}, "WEB_URL is wrong: it must begin with https://"),
        ({"url": "example.org"}, "WEB_URL is wrong: it must be a whole address"),
        ({"url": "https://example.org/?a=b"}, "WEB_URL is wrong: it may have a path"),
        ({"listen": "8080"}, "WEB_LISTEN is wrong: it must be an address and a port"),
        ({"listen": "localhost:99999"}, "WEB_LISTEN is wrong"),
    ],
)
def test_a_wrong_setting_says_why(web, settings, why):
    with pytest.raises(HostError, match=why):
        web(**settings)

"""What `patterns2 site` refuses, and how it downloads. Browsers try the result elsewhere."""

from dataclasses import replace
from hashlib import sha256

import pytest
from click.testing import CliRunner

import patterns2_edu as p2
from patterns2_edu.cli.commands import main
from patterns2_edu.site.downloads import Pin
from tests.browser.web_host import hosted
from tests.lessons.own_lesson import own_file


def test_a_download_is_checked_by_its_hash_and_then_cached(tmp_path, monkeypatch):
    monkeypatch.setenv("PATTERNS2_CACHE", str(tmp_path / "cache"))
    (tmp_path / "a.whl").write_bytes(b"wheel")
    with hosted(tmp_path) as host:
        pin = Pin("a", "1", host.url + "a.whl", sha256(b"wheel").hexdigest(), [])
        for wrong, sentence in (
            (replace(pin, sha256="0"), "not the file that was expected"),
            (replace(pin, url=host.url + "b.whl"), "needs the internet"),
        ):
            with pytest.raises(p2.NetworkError, match=sentence):
                wrong.download()
        assert not pin.is_cached()
        pin.download()
    assert pin.is_cached()
    pin.path.write_bytes(b"damaged")
    assert not pin.is_cached()


def test_a_folder_with_other_things_and_a_faulty_lesson_are_refused_before_any_work(tmp_path):
    faulty = own_file(tmp_path, "title = 3")
    for arguments, sentence in (
        ([tmp_path], "has other things in it"),
        ([tmp_path / "new", "--lesson", faulty], "mine.toml: The lesson file: `title` must be"),
        ([tmp_path / "new", "--lesson", tmp_path / "2.toml"], "Rename that file"),
    ):
        refused = CliRunner().invoke(main, ["site", *map(str, arguments)])
        assert (refused.exit_code, sentence in refused.output) == (1, True), refused.output
    assert list(tmp_path.iterdir()) == [faulty]

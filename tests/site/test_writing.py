"""`ridgeline site` writes a site, and nothing over what is not its own."""

import hashlib
import json
import re
from base64 import b64encode

import pytest
from typer.testing import CliRunner

from ridgeline.cli.commands import app
from ridgeline.errors import BadInput
from ridgeline.site.files import Base
from ridgeline.site.folder import RECORD, write_folder


def contents(folder):
    files = (file for file in folder.rglob("*") if file.is_file() and file.name != RECORD)
    return {file.relative_to(folder).as_posix(): file.read_bytes() for file in files}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("site") / "new" / "cards"
    done = CliRunner().invoke(app, ["site", str(folder), "--base", "https://example.org/cards"])
    assert done.output == f"Wrote the site to {folder}. Serve it at https://example.org/cards/\n"
    return contents(folder)


def test_each_page_has_its_own_words_and_names_only_files_of_the_site(site):
    page = site["spider/index.html"].decode()
    assert "<title>Play Spider on Ridgeline</title>" in page
    assert "<li>Any card or run fills an empty column.</li>" in page
    assert 'content="https://example.org/cards/previews/spider.jpg"' in page
    for name in ("index.html", "404.html", "journey/120/index.html", "solver/index.html"):
        for address in re.findall(r'(?:src|href)="([^"]*)"', site[name].decode()):
            path = address.removeprefix("/cards/")
            assert path in site or f"{path}/index.html" in site


def test_the_service_worker_lists_the_sites_own_files_with_their_hashes(site):
    listed = json.loads(re.search(r'\[\{"revision".*?\}\]', site["sw.js"].decode())[0])
    for entry in listed:
        digest = b64encode(hashlib.sha256(site[entry["url"]]).digest()).decode()
        assert entry["integrity"] == f"sha256-{digest}"
    assert {name for name in site if name.startswith("assets/")} < {e["url"] for e in listed}


@pytest.mark.parametrize("text", ["/a/b/", "/a/b", "a/b", "a//b/"])
def test_a_base_may_lack_its_slashes(text):
    assert Base.read(text) == ("", "/a/b/")


@pytest.mark.parametrize(
    "text", ["/a b/", '/"><script>/', "/../", "./", "/a?b", "C:\\a", "ftp://a/"]
)
def test_a_base_that_is_no_plain_path_is_refused(text):
    with pytest.raises(BadInput, match="Give a path such as /cards/"):
        Base.read(text)


def test_a_second_run_replaces_its_own_files_and_keeps_all_others(tmp_path):
    write_folder(tmp_path, {"index.html": b"1", "old/a.js": b"1", "assets/b.js": b"1"})
    for name in ("CNAME", "assets/mine.png"):
        (tmp_path / name).write_bytes(b"mine")
    write_folder(tmp_path, {"index.html": b"2"})
    assert contents(tmp_path) == {"index.html": b"2", "CNAME": b"mine", "assets/mine.png": b"mine"}
    assert not (tmp_path / "old").exists()


def test_a_folder_or_file_that_is_someone_elses_is_left_as_it_is(tmp_path):
    (tmp_path / "notes.txt").write_bytes(b"mine")
    for target in (tmp_path, tmp_path / "notes.txt"):
        with pytest.raises(BadInput, match="is not a site that Ridgeline wrote"):
            write_folder(target, {"index.html": b"1"})
    assert [file.name for file in tmp_path.iterdir()] == ["notes.txt"]


def test_a_file_that_was_added_to_a_site_is_not_overwritten(tmp_path):
    write_folder(tmp_path, {"index.html": b"1"})
    (tmp_path / "404.html").write_bytes(b"mine")
    with pytest.raises(BadInput, match=r"404\.html is not Ridgeline's"):
        write_folder(tmp_path, {"index.html": b"2", "404.html": b"2"})
    assert contents(tmp_path) == {"index.html": b"1", "404.html": b"mine"}


def test_neither_the_record_nor_a_link_leads_out_of_the_folder(tmp_path):
    site, outside = tmp_path / "site", tmp_path / "outside"
    write_folder(site, {"index.html": b"1"})
    outside.mkdir()
    (outside / "a").write_bytes(b"mine")
    (site / "assets").symlink_to(outside)
    for record in ("../outside/a", str(outside / "a"), "assets/a"):
        (site / RECORD).write_text(record)
        with pytest.raises(BadInput, match="leads out of the site's folder"):
            write_folder(site, {})
    assert contents(outside) == {"a": b"mine"}

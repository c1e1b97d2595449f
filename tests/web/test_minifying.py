"""Minifying takes out comments and spaces, and leaves what a script does as it was."""

import shutil
import subprocess
from pathlib import Path

from rjsmin import jsmin

from patterns2_edu import web
from tests.needs import cannot_run

PACKAGE = Path(web.__file__).parents[1]
TOOLS = PACKAGE.parent / "node_modules" / ".bin"


def test_a_template_string_keeps_its_lines_and_whatever_looks_like_a_comment(tmp_path, monkeypatch):
    (tmp_path / "web").mkdir()
    poem = "`Roses\n    // are red\n\n  /* and ${name} */ is not`"
    (tmp_path / "web" / "poem.js").write_text(
        f"// An aside\nexport const start = (name) => {poem};\n"
    )
    (tmp_path / "web" / "poem.css").write_text('/* An aside */\np {\n  content: "a  /* b */";\n}\n')
    monkeypatch.setattr(web, "_PACKAGE", tmp_path)
    assert poem in web.script("poem")
    assert "An aside" not in web.script("poem")
    assert web.style("poem") == 'p{content:"a  /* b */"}'


def test_every_module_parses_to_the_same_program_once_it_is_minified(tmp_path):
    """If this fails, take the words out of a template string that is inside another."""
    if not (esbuild := shutil.which("esbuild", path=TOOLS)):
        cannot_run("Parsing the scripts needs esbuild. Run npm ci.")
    sources = {
        "-".join(path.relative_to(PACKAGE).parts): path.read_text(encoding="utf-8")
        for path in PACKAGE.rglob("*.js")
    }

    def parsed(folder, change):
        folder.mkdir()
        for name, source in sources.items():
            (folder / name).write_text(change(source), encoding="utf-8")
        command = [esbuild, *sources, "--minify-whitespace", "--outdir=out"]
        subprocess.run(command, cwd=folder, check=True, capture_output=True)
        return {name: (folder / "out" / name).read_bytes() for name in sources}

    before, after = parsed(tmp_path / "before", str), parsed(tmp_path / "after", jsmin)
    assert [name for name in sources if before[name] != after[name]] == []

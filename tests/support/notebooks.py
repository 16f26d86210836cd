"""Notebooks and repositories such as a teacher would make."""

import subprocess

import nbformat


def write_notebook(file, *cells):
    """A cell that begins with "# " is Markdown."""
    new = nbformat.v4
    made = [(new.new_markdown_cell if c.startswith("# ") else new.new_code_cell)(c) for c in cells]
    file.parent.mkdir(parents=True, exist_ok=True)
    nbformat.write(new.new_notebook(cells=made), file)
    return file


def git(folder, *arguments):
    author = ["-c", "user.name=Test", "-c", "user.email=test@example.invalid"]
    subprocess.run(["git", *author, *arguments], cwd=folder, check=True, capture_output=True)


def commit_all(folder):
    for command in (["init"], ["add", "."], ["commit", "--message", "All"]):
        git(folder, *command)

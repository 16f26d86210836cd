"""`chalkdeck site`: a folder of files that any host can serve, with Python in the browser."""

from pathlib import Path
from typing import Annotated

import typer

from chalkdeck.cli.terminal import Language, own_lessons, show, speaking
from chalkdeck.pages.lessons import LESSONS, OWN, NotebookFolders


def site(
    out: Annotated[Path, typer.Option(metavar="DIR", help="Where to write the site.")],
    folder: Annotated[
        Path | None, typer.Argument(help="Your own lessons, to be published beside ours.")
    ] = None,
    lang: Language = None,
) -> None:
    """Write a site that needs no server. This needs npm, and the internet the first time."""
    from chalkdeck.site import build, downloads, own_folder, runtime  # nbformat is slow to import

    with speaking(lang) as say:
        own, out = own_lessons(folder), out.expanduser()
        library = NotebookFolders(LESSONS, own)
        for notebook in library.notebooks():
            if own and notebook.name.startswith(OWN):
                files = [notebook.file, *own_folder.named_files(notebook.file, own)]
                names = say.listed(file.relative_to(own) for file in files)
                show(say("site.build.own", page=notebook.page, files=names))
        print(say("site.build.working"), flush=True)
        downloads.download_what_is_missing()
        written = build.site_files(library, runtime.runtime_packs())
        build.write_site(written, out)
        megabytes = f"{sum(map(len, written.values())) / 1e6:.0f}"
        show(say("site.build.done", folder=out, megabytes=megabytes))

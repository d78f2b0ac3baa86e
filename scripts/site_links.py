"""A hook of MkDocs: a file of the repository that the manual links to is published with the site, as plain text."""

import os
import re
from pathlib import Path

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files

LINK_UPWARDS = re.compile(r"(?<=\]\()\.\./[^)#\s]+")


def on_files(files: Files, config: MkDocsConfig) -> Files:
    docs = Path(config.docs_dir).resolve()

    def publish(link: str, folder: Path) -> str:
        target = (folder / link).resolve()
        # A link to a folder, or to nothing, is left for MkDocs to report.
        if target.is_relative_to(docs) or not target.is_file():
            return link
        uri = f"repository/{target.relative_to(docs.parent).as_posix()}.txt"
        if uri not in files.src_uris:
            # The byte order mark tells a browser the encoding, whichever server has the site.
            files.append(File.generated(config, uri, content=target.read_text("utf-8").encode("utf-8-sig")))
        return Path(os.path.relpath(docs / uri, folder)).as_posix()

    for page in files.documentation_pages():
        folder = (docs / page.src_uri).parent
        text = page.content_string
        for link in set(LINK_UPWARDS.findall(text)):
            text = re.sub(rf"(?<=\]\(){re.escape(link)}(?=[)#\s])", publish(link, folder), text)
        if text != page.content_string:
            page.content_string = text
    return files

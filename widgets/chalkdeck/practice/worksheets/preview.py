"""A printed document, as it will look."""

import traitlets as t

from chalkdeck.kit.base.widget import KitWidget


class Preview(KitWidget, part="preview"):
    """Shows a whole HTML document in a frame that runs no script, fitted to its width."""

    html = t.Unicode().tag(sync=True)

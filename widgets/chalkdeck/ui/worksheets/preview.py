"""A printed document, as it will look."""

import traitlets as t

from chalkdeck.ui.leaf import Leaf


class Preview(Leaf, part="preview"):
    """Shows a whole HTML document in a frame that runs no script, fitted to its width."""

    html = t.Unicode().tag(sync=True)

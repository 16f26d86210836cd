"""What a picture shows, and what can be wrong with it: shapes outside it, or on one another."""

from chalkdeck.drawing.shapes import Box, Dot, Hop, Label, Strokes, text_width

BLOCKS = ("first-", "second-", "carried-", "broken-", "rod-", "cube-")


def is_block(shape):
    return isinstance(shape, Box) and shape.key.startswith(BLOCKS)


def blocks(figure, within=None):
    """What the blocks that are not crossed out add up to, or only those on one plate."""
    crossed = {shape.key.removeprefix("cross-") for shape in figure.shapes if "cross" in shape.key}
    solid = [s for s in figure.shapes if is_block(s) and s.key not in crossed]
    return sum(worth(s) for s in solid if not within or holds(within, s))


def worth(block):
    name, place, *_ = block.key.split("-")
    return {"rod": 10, "cube": 1}.get(name) or 10 ** int(place)


def holds(plate, shape):
    return plate.x < shape.x < plate.x + plate.width and plate.y < shape.y < plate.y + plate.height


def written(figure, ink):
    labels = (s for s in figure.shapes if isinstance(s, Label) and s.key.startswith(ink))
    return "".join(s.text for s in sorted(labels, key=lambda s: (s.x, -s.y)))


def extent(shape):
    """Left, top, right and bottom."""
    x, y = shape.x, shape.y
    match shape:
        case Box():
            return x, y, x + shape.width, y + shape.height
        case Dot(radius=radius):
            return x - radius, y - radius, x + radius, y + radius
        case Label():
            across, down = text_width(shape.text, shape.size) / 2, shape.size * 0.4
            return x - across, y - down, x + across, y + down
        case Hop():
            return min(x, x + shape.span), y - shape.height, max(x, x + shape.span), y
        case Strokes(lines=lines):
            xs, ys = ([n for line in lines for n in line[at::2]] or [0] for at in (0, 1))
            return x + min(xs), y + min(ys), x + max(xs), y + max(ys)


def faults_of(figure):
    keys = [shape.key for shape in figure.shapes if shape.key]
    faults = ["a key is used twice"] * (len(keys) != len(set(keys)))
    faults += ["empty"] * (not figure.shapes or not figure.description)
    solid = []
    for shape in figure.shapes:
        left, top, right, bottom = box = extent(shape)
        if not (0 <= left <= right <= figure.width and 0 <= top <= bottom <= figure.height):
            faults.append(("outside", shape))
        if isinstance(shape, Label) or is_block(shape) or shape.key.startswith("dot-"):
            solid.append((box, shape))
    solid.sort(key=lambda each: each[0])
    for at, ((_, top, right, bottom), shape) in enumerate(solid):
        for (other_left, other_top, _, other_bottom), other in solid[at + 1 :]:
            if other_left >= right:
                break
            if other_top < bottom and top < other_bottom:
                faults.append(("overlap", shape, other))
    return faults

"""Small workbooks in each format, sound or inflated."""

import io
import struct
import zipfile

import openpyxl

SHEET = "xl/worksheets/sheet1.xml"


def xlsx(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "hidden" else "visible"
        for row in rows:
            sheet.append(row)
        if rows and len(rows[0]) == 1 and len(rows[-1]) > 1:
            sheet.merge_cells("A1:C1")
    file = io.BytesIO()
    book.save(file)
    return file.getvalue()


def zipped(parts):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return file.getvalue()


def ods(rows, repeats=1):
    """Each row and each cell stands for `repeats` of itself."""
    cell = (
        f'<table:table-cell office:value-type="string" table:number-columns-repeated="{repeats}">'
    )
    body = "".join(
        f'<table:table-row table:number-rows-repeated="{repeats}">'
        + "".join(f"{cell}<text:p>{text}</text:p></table:table-cell>" for text in row)
        + "</table:table-row>"
        for row in rows
    )
    return zipped(
        {
            "mimetype": "application/vnd.oasis.opendocument.spreadsheet",
            "META-INF/manifest.xml": "<manifest:manifest/>",
            "content.xml": f'<table:table table:name="a">{body}</table:table>',
        }
    )


def xls(rows):
    """Excel 97's records, as the one stream of a compound file."""

    def record(kind, body=b""):
        return struct.pack("<HH", kind, len(body)) + body

    def begin(part):
        return record(0x809, struct.pack("<HH12x", 0x600, part))

    def book(sheet_at):
        return begin(5) + record(0x85, struct.pack("<IHBB", sheet_at, 0, 1, 0) + b"a") + record(10)

    stream = book(len(book(0))) + begin(16)
    for y, row in enumerate(rows):
        for x, value in enumerate(row):
            if isinstance(value, str):
                text = struct.pack("<HB", len(value), 1) + value.encode("utf-16-le")
                stream += record(0x204, struct.pack("<3H", y, x, 0) + text)
            else:
                stream += record(0x203, struct.pack("<3Hd", y, x, 0, value))
    stream = (stream + record(10)).ljust(4096, b"\0")

    def entry(name, kind, child, start, size):
        name = f"{name}\0".encode("utf-16-le")
        return struct.pack("<64sHBB3i36xiQ", name, len(name), kind, 1, -1, -1, child, start, size)

    header = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + struct.pack(
        "<16x5H10x9i", 62, 3, 0xFFFE, 9, 6, 1, 1, 0, 4096, -2, 0, -2, 0, 0
    )
    chain = struct.pack("<10i", -3, -2, *range(3, 10), -2)
    folder = entry("Root Entry", 5, 1, -2, 0) + entry("Workbook", 2, -1, 2, 4096)
    return (
        header.ljust(512, b"\xff") + chain.ljust(512, b"\xff") + folder.ljust(512, b"\0") + stream
    )

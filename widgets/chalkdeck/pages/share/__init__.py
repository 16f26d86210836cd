"""The page that gives pupils a link and its QR code."""

"""The `chalkdeck` command."""

import sys

# jsonschema would spend two seconds on building this library's grammars, which no notebook needs.
sys.modules.setdefault("rfc3987_syntax", None)  # type: ignore[arg-type]

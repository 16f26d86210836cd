"""The one kind of error that users are meant to see."""


class Refused(ValueError):
    """A move or an input that was turned down.

    It carries a code and values, never a sentence: the catalogues word it as `refused.<code>`.
    """

    def __init__(self, code: str, **values: object) -> None:
        details = ", ".join(f"{name}={value!r}" for name, value in values.items())
        super().__init__(f"{code}: {details}" if details else code)
        self.code = code
        self.values = values

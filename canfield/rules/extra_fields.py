"""Lets a public named tuple grow while programs go on unpacking it, as `os.stat_result` does."""

from typing import Any, Self


class ExtraFields:
    """Keyword-only fields beside a named tuple's own. List it before the named tuple.

    Their defaults are class attributes, and `__dict__` holds only the values that differ. So a
    value that uses none of them equals the plain tuple, and has its hash.
    """

    _fields: tuple[str, ...]

    def _set_extra_fields(self, **fields: object) -> None:
        for name, value in fields.items():
            if value != getattr(type(self), name):
                self.__dict__[name] = value

    def _asdict(self) -> dict[str, Any]:
        return {name: getattr(self, name) for name in self._fields} | self.__dict__

    def _replace(self, **changes: Any) -> Self:
        if unknown := [name for name in changes if not hasattr(self, name)]:
            raise ValueError(f"Got unexpected field names: {unknown!r}")
        return type(self)(**self._asdict() | changes)

    __replace__ = _replace

    def __eq__(self, other: object) -> bool:
        equal = super().__eq__(other)
        return self.__dict__ == getattr(other, "__dict__", {}) if equal is True else equal

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __hash__(self) -> int:
        plain = super().__hash__()
        return hash((plain, frozenset(self.__dict__.items()))) if self.__dict__ else plain

    def __repr__(self) -> str:
        fields = ", ".join(f"{name}={value!r}" for name, value in self._asdict().items())
        return f"{type(self).__name__}({fields})"

    def __setattr__(self, name: str, value: object) -> None:
        raise AttributeError(f"A {type(self).__name__} cannot be changed: use _replace.")

    def __delattr__(self, name: str) -> None:
        self.__setattr__(name, None)

/** The Python that takes generated classes from and to parsed JSON, by their annotations. */
export const PYTHON_SHAPES: string = String.raw`
from __future__ import annotations

import dataclasses as _dataclasses
import enum as _enum
import functools as _functools
import types as _types
import typing as _typing
from typing import Any, ClassVar, Literal


class Absent(_enum.Enum):
    """The value of an optional field that is left out, which is not the same as None."""

    ABSENT = 0

    def __bool__(self) -> Literal[False]:
        return False


ABSENT = Absent.ABSENT
_Shape = _typing.TypeVar("_Shape", bound="JsonShape")


@_dataclasses.dataclass(kw_only=True)
class JsonShape:
    """A JSON object whose fields a schema gives."""

    #: The members that the schema does not name, such as a record's ext.
    extra: dict[str, Any] = _dataclasses.field(default_factory=dict)

    #: The JSON key of each field.
    _keys: ClassVar[dict[str, str]] = {}
    #: Of a union and its variants: the JSON key that tells them apart, and its name as an attribute.
    _tag: ClassVar[tuple[str, str] | None] = None
    _refuses_others: ClassVar[bool] = False

    @classmethod
    def from_json(cls: type[_Shape], json: dict[str, Any]) -> _Shape:
        """Raises a ValueError that names the field if the object does not fit."""
        return _typing.cast(_Shape, _read(cls, json, ""))

    def to_json(self) -> dict[str, Any]:
        """Plain dictionaries, lists and values, as an Adapter returns them."""
        json = {self._tag[0]: getattr(self, self._tag[1])} if self._tag else {}
        json.update({key: getattr(self, name) for name, key in self._keys.items()}, **self.extra)
        return {key: _write(value) for key, value in json.items() if value is not ABSENT}


_hints_of = _functools.cache(_typing.get_type_hints)


def _write(value: Any) -> Any:
    if isinstance(value, JsonShape):
        return value.to_json()
    if isinstance(value, dict):
        return {key: _write(member) for key, member in value.items()}
    return [_write(element) for element in value] if isinstance(value, (list, tuple)) else value


def _under(pointer: str, key: str | int) -> str:
    return pointer + "/" + str(key).replace("~", "~0").replace("/", "~1")


def _takes(hint: Any, json: Any) -> bool:
    """Whether a value is of the right sort, leaving aside what it holds."""
    origin = _typing.get_origin(hint) or hint
    if origin is Literal:
        return any(json == value and isinstance(json, bool) == isinstance(value, bool) for value in _typing.get_args(hint))
    if hint is int or hint is float:
        return type(json) is int or (type(json) is float and (hint is float or json.is_integer()))
    return hint is Any or isinstance(json, dict if issubclass(origin, JsonShape) else origin)


def _read(hint: Any, json: Any, pointer: str) -> Any:
    is_union = _typing.get_origin(hint) in (_typing.Union, _types.UnionType)
    for member in _typing.get_args(hint) if is_union else [hint]:
        if not _takes(member, json):
            continue
        if member is int or member is float:
            return member(json)
        if member is Any or not isinstance(json, (list, dict)):
            return json
        if _typing.get_origin(member) is None:
            return _read_shape(member, dict(json), pointer)
        inner = _typing.get_args(member)[-1]
        if isinstance(json, list):
            return [_read(inner, element, _under(pointer, index)) for index, element in enumerate(json)]
        return {key: _read(inner, value, _under(pointer, key)) for key, value in json.items()}
    raise ValueError(f"{pointer or 'the value'} must be {hint.__name__ if isinstance(hint, type) else hint}, saw {json!r}")


def _read_shape(shape: type[JsonShape], members: dict[str, Any], pointer: str) -> JsonShape:
    if shape._tag:
        key, name = shape._tag
        tag = members.pop(key, None)
        known = [each for each in [shape, *shape.__subclasses__()] if vars(each).get(name, ABSENT) == tag]
        if not known:
            raise ValueError(f"{_under(pointer, key)} must be a known {key}, saw {tag!r}")
        shape = known[0]
    values = {}
    for field in _dataclasses.fields(shape):
        if field.name not in shape._keys:
            continue
        key = shape._keys[field.name]
        if key in members:
            values[field.name] = _read(_hints_of(shape)[field.name], members.pop(key), _under(pointer, key))
        elif field.default is _dataclasses.MISSING and field.default_factory is _dataclasses.MISSING:
            raise ValueError(f"{_under(pointer, key)} is missing")
    if members and shape._refuses_others:
        raise ValueError(f"{_under(pointer, next(iter(members)))} is not a known field")
    return shape(**values, extra=members)
`;

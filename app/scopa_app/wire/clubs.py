"""Bodies and answers of the routes for clubs."""

from typing import Annotated, TypeAlias

from pydantic import StringConstraints
from typing_extensions import TypedDict

MemberId: TypeAlias = Annotated[str, StringConstraints(pattern=r"^\w{1,64}$")]


class Named(TypedDict):
    """`name` is empty for someone who has deleted their identity."""

    id: str
    name: str
    face: str

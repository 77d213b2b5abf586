"""The bodies of the account's routes, as OpenAPI describes them."""

from typing import Annotated, Any

from pydantic import BaseModel, ConfigDict, Field

from ridgeline.profile.results import PAGE_LIMIT
from ridgeline.server.accounts.passwords import LONGEST, SHORTEST
from ridgeline.server.accounts.tokens import Reason

# Far past what is valid, so that the refusal can say what is.
Text = Annotated[str, Field(max_length=1024)]
NewPassword = Annotated[Text, Field(description=f"{SHORTEST} to {LONGEST} characters, not common")]


class Body(BaseModel):
    model_config = ConfigDict(strict=True)


class SignUp(Body):
    name: Annotated[Text, Field(description="2 to 32 characters")]
    password: NewPassword


class Password(Body):
    password: Text


class SignIn(Password):
    name: Text


class PasswordChange(Password):
    new_password: NewPassword


class Recovery(Body):
    name: Text
    recovery_code: Text
    new_password: NewPassword


class SignOut(Body):
    everywhere: bool = False


class Who(BaseModel):
    id: str
    name: str


class WhoWithCode(Who):
    recovery_code: str = Field(description="Shown this once")


class Done(BaseModel):
    pass


class SyncOffer(Body):
    """The core reads the results and settings, in the formats of the manual."""

    version: int
    keeps_unknown: bool = Field(
        False, description="Without it, results are cut down to what the first release can read"
    )
    account: str
    after: int
    head: str | None = None
    results: list[dict[str, Any]] = Field(description=f"At most {PAGE_LIMIT:,}")
    settings: dict[str, Any] | None = None
    reset: dict[str, int]
    ages: dict[str, int] = Field(
        {}, description="For each setting chosen since the last sync, how many milliseconds ago"
    )


class SyncReply(BaseModel):
    version: int
    keeps_unknown: bool = Field(False, description="The server stores every result as it was sent")
    restart: bool = Field(False, description="Forget `after` and `head`, and send everything again")
    full: bool = Field(False, description="The account had no room for the results that were sent")
    after: int = 0
    head: str | None = None
    more: bool = False
    results: list[dict[str, Any]] = []
    settings: dict[str, Any] = {}
    reset: dict[str, int] = {}


class Cause(BaseModel):
    code: str
    message: str
    reason: Reason | None = Field(None, description="Of a sync whose token was ended on purpose")


class Refusal(BaseModel):
    error: Cause

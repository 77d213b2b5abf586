"""The routes of accounts and of sync."""

import logging
import secrets
from dataclasses import replace

from fastapi import APIRouter, Request, Response
from fastapi.responses import StreamingResponse
from sqlalchemy import Connection
from starlette.concurrency import run_in_threadpool

from ridgeline import names
from ridgeline.api.dispatch import refusal
from ridgeline.i18n import N_, _
from ridgeline.json_fields import Fields
from ridgeline.server.accounts import (
    bodies,
    cookies,
    deletion,
    download,
    guessing,
    passwords,
    records,
    sync,
    tokens,
)
from ridgeline.server.accounts.records import Account
from ridgeline.server.errors import SignedOut, WrongSecret
from ridgeline.server.http.client import address_of
from ridgeline.server.http.responses import NO_STORE, respond
from ridgeline.server.storage.database import Database
from ridgeline.server.storage.limits import Limit

SIGN_UPS = Limit(
    "new accounts from this address", 100, 60, N_("Too many new accounts from this address.")
)
_READ_AT_ONCE = 5

log = logging.getLogger("ridgeline")
router = APIRouter(
    prefix="/api",
    responses={status: {"model": bodies.Refusal} for status in ("4XX", 503)},
    generate_unique_id_function=lambda route: route.name,
    lifespan=deletion.erasing,
)


def _database(request: Request) -> Database:
    database: Database = request.app.state.database
    return database


def _is_https(request: Request) -> bool:
    """A proxy may hide the scheme, but then the public address has it."""
    public = request.app.state.config.public_url or ""
    return request.scope["scheme"] == "https" or public.startswith("https:")


def _cookie(request: Request) -> str:
    return request.cookies.get(cookies.name_for(https=_is_https(request)), "")


def _token(request: Request) -> str:
    if not _cookie(request) or request.cookies.get(cookies.SIGN) in cookies.SIGNING_OUT:
        raise records.signed_out()
    return _cookie(request)


def _with_cookie(
    request: Request, reply: dict[str, str], token: str | None, status: int = 200
) -> Response:
    response, https = respond(reply), _is_https(request)
    response.status_code = status
    cookies.hand_over(response, cookies.name_for(https=https), token, https=https)
    return response


def _who(account: Account, **more: str) -> dict[str, str]:
    return {"id": account.id, "name": account.name, **more}


async def _authenticated(
    request: Request, name: str, secret: str, *, is_code: bool = False
) -> Account:
    """The account, if this is its password or code. Only wrong guesses stay counted."""
    address, token = address_of(request), _cookie(request)

    def attempt(connection: Connection) -> tuple[Account | None, guessing.Counted]:
        account = records.named(connection, name)
        if is_code:
            return account, guessing.count(connection, [(guessing.CODES_PER_ADDRESS, address)])
        if records.find_holder(connection, token) == account is not None:
            return account, guessing.count(connection, [(guessing.PER_DEVICE, token)])
        return account, guessing.count_password(connection, name, account, address)

    account, counted = await _database(request).run(attempt)
    if is_code:
        wanted = account.recovery_hash if account else ""
        right = secrets.compare_digest(wanted, passwords.code_digest(secret))
    else:
        right = await passwords.matches(account.password_hash if account else None, secret)
    whose = account.id if account else "no account"
    log.info("%s secret for %s from %s", "Right" if right else "Wrong", whose, address)
    if not (account and right):
        if is_code:
            raise WrongSecret(_("The name or the recovery code is wrong."))
        raise WrongSecret(_("The name or the password is wrong."))
    await _database(request).run(guessing.refund, counted)
    return account


async def _confirmed(request: Request, password: str) -> Account:
    account = await _database(request).run(records.holder, _token(request))
    try:
        return await _authenticated(request, account.name, password)
    except WrongSecret:
        raise WrongSecret(_("The password is wrong.")) from None


@router.post("/account", status_code=201, response_model=bodies.WhoWithCode)
async def sign_up(request: Request, body: bodies.SignUp) -> Response:
    """Make an account, and sign in to it."""
    name, code = names.checked(body.name, "name", 2, 32), passwords.new_code()
    await _database(request).run(SIGN_UPS.spend, address_of(request))
    hashed = await passwords.hash_new(body.password, name)
    account = Account(secrets.token_hex(12), name, hashed, passwords.code_digest(code))
    token = await _database(request).run(records.create, account)
    await _database(request).run(tokens.forget, _cookie(request))
    log.info("Account %s made from %s", account.id, address_of(request))
    return _with_cookie(request, _who(account, recovery_code=code), token, 201)


@router.get("/account", response_model=bodies.Who)
async def who(request: Request) -> Response:
    """Who is signed in."""
    return respond(_who(await _database(request).run(records.holder, _token(request))))


@router.post("/account/sign-in", response_model=bodies.Who)
async def sign_in(request: Request, body: bodies.SignIn) -> Response:
    """Sign in. The token comes as a cookie, and replaces the one that was sent."""
    account = await _authenticated(request, body.name, body.password)
    await _database(request).run(tokens.forget, _cookie(request))
    return _with_cookie(
        request, _who(account), await _database(request).run(records.sign_in, account)
    )


@router.post("/account/sign-out", response_model=bodies.Done)
async def sign_out(request: Request, body: bodies.SignOut | None = None) -> Response:
    """Revoke this token, or every token of the account."""
    revoke = records.sign_out_everywhere if body and body.everywhere else tokens.forget
    if not _cookie(request):
        raise records.signed_out()
    await _database(request).run(revoke, _cookie(request))
    return _with_cookie(request, {}, None)


@router.post("/account/password", response_model=bodies.Who)
async def change_password(request: Request, body: bodies.PasswordChange) -> Response:
    """Change the password, which signs out every other device."""
    old = await _confirmed(request, body.password)
    new = replace(old, password_hash=await passwords.hash_new(body.new_password, old.name))
    token = await _database(request).run(records.change_secrets, old, new, _cookie(request))
    return _with_cookie(request, _who(new), token)


@router.post("/account/recover", response_model=bodies.WhoWithCode)
async def recover(request: Request, body: bodies.Recovery) -> Response:
    """Set a new password with the recovery code. A code works once, so a new one comes back."""
    old = await _authenticated(request, body.name, body.recovery_code, is_code=True)
    hashed, code = await passwords.hash_new(body.new_password, old.name), passwords.new_code()
    new = replace(old, password_hash=hashed, recovery_hash=passwords.code_digest(code))
    token = await _database(request).run(records.change_secrets, old, new, _cookie(request))
    return _with_cookie(request, _who(new, recovery_code=code), token)


@router.post("/account/recovery-code", response_model=bodies.WhoWithCode)
async def new_recovery_code(request: Request, body: bodies.Password) -> Response:
    """Replace a recovery code that was lost or seen."""
    old, code = await _confirmed(request, body.password), passwords.new_code()
    new = replace(old, recovery_hash=passwords.code_digest(code))
    await _database(request).run(records.store_secrets, old, new)
    return respond(_who(new, recovery_code=code))


@router.post("/account/delete", response_model=bodies.Done)
async def delete(request: Request, body: bodies.Password) -> Response:
    """Delete the account and all its data."""
    account = await _confirmed(request, body.password)
    await request.app.state.eraser.delete(account)
    log.info("Account %s deleted", account.id)
    return _with_cookie(request, {}, None)


@router.get("/account/export")
async def export(request: Request) -> Response:
    """Everything that the account holds, as a file that Import reads."""
    text = await download.export_of(_database(request), _token(request))
    return StreamingResponse(text, 200, NO_STORE, "application/json")


@router.post("/sync", response_model=bodies.SyncReply)
async def synchronise(request: Request, body: bodies.SyncOffer) -> Response:
    """Send results and settings, and get the next page of those that other devices sent."""
    database, token = _database(request), _token(request)
    try:
        if len(body.results) > _READ_AT_ONCE:  # then only for a member, and in nobody's way
            await database.run(records.holder, token)
            offer = await run_in_threadpool(sync.Offer.read, vars(body))
        else:
            offer = sync.Offer.read(vars(body))
        reply = await database.run(sync.exchange, token, offer)
    except SignedOut as error:
        account = Fields(vars(body), N_("sync message")).id("account")
        reason = await database.run(tokens.why_revoked, token, account)
        return respond({"error": {**refusal(error)["error"], "reason": reason}})
    return respond(reply)

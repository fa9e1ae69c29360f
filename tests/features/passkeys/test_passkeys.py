"""What the server accepts of a passkey. The browser tests use Chromium's own authenticator."""

import pytest
from webauthn.helpers import bytes_to_base64url as encoded

from tests.support.client import Person
from tests.support.clock import MINUTE, FakeClock
from tests.support.features.identities import everything_stored, key_of, redeem
from tests.support.in_process import in_a_loop, serving
from tests.support.mocks.authenticator import Authenticator


@in_a_loop
async def test_a_passkey_answers_each_challenge_once_follows_a_merge_and_ends_with_its_player(database_url):
    clock, passkey = FakeClock(grain=MINUTE), Authenticator()
    async with serving(database_url, clock) as here, serving(database_url, clock) as there:
        north, west, stranger = await here.person("North"), await here.person("West"), await there.person()

        async def options():
            return (await stranger.on(here).request("POST", "/api/passkeys/options")).json()

        async def outcome(answer):
            used = (await stranger.request("POST", "/api/passkeys/use", answer)).json()
            return used.get("code") or (await redeem(stranger, used["secret"]))["name"]

        made = passkey.create((await north.request("POST", "/api/me/passkeys/options")).json())
        assert (await west.request("POST", "/api/me/passkeys", made)).status_code == 403
        assert (await north.on(there).request("POST", "/api/me/passkeys", made)).status_code == 204
        taken = passkey.create((await west.request("POST", "/api/me/passkeys/options")).json())
        assert "in use" in (await west.request("POST", "/api/me/passkeys", taken)).text

        answer = passkey.get(await options())
        assert [await outcome(answer), await outcome(answer)] == ["North", "bad_passkey"]
        (other := Authenticator()).id = passkey.id
        garbled = passkey.get(await options())
        garbled["credential"]["response"]["authenticatorData"] = "AAAA"
        for wrong in (other.get(await options()), passkey.get(await options(), "https://elsewhere.test"), garbled):
            assert await outcome(wrong) == "bad_passkey"
        late = passkey.get(await options())
        await clock.leap(6 * MINUTE)
        assert await outcome(late) == "bad_passkey"

        await west.request("DELETE", f"/api/me/passkeys/{encoded(passkey.id)}")  # not theirs, yet
        await redeem(north, await key_of(west), merge=True)
        assert await outcome(passkey.get(await options())) == "West"
        await west.request("DELETE", "/api/me")
        assert await outcome(passkey.get(await options())) == "bad_passkey"
        assert encoded(passkey.id) not in await everything_stored(here)


@pytest.mark.parametrize(
    ("origin", "site"),
    [
        ("http://localhost:8000", "localhost"),
        ("https://scopa.test", "scopa.test"),
        ("http://scopa.test", None),
        ("http://127.0.0.1:8000", None),
        ("https://[::1]:8000", None),
        ("https://some-words.trycloudflare.com", None),
    ],
)
def test_only_a_secure_and_lasting_name_can_have_a_passkey(server, origin, site):
    headers = {"origin": origin, "host": origin.partition("://")[2]}
    answer = Person(server).http.post("/api/passkeys/options", headers=headers).json()
    assert (answer.get("rpId"), answer.get("code")) == (site, None if site else "not_here")

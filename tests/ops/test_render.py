"""deploy/render.yaml, as far as it can be run without Render."""

from pathlib import Path

import yaml

from tests.support.client import Person
from tests.support.server import SCOPA, Server

(SERVICE,) = yaml.safe_load((Path(__file__).parents[2] / "deploy/render.yaml").read_text())["services"]
ADDRESS = "https://scopa-ab12.onrender.com"


def test_it_serves_on_renders_port_keeps_matches_on_the_disk_and_leaves_other_databases_alone(tmp_path, monkeypatch):
    disk, start = tmp_path / "disk", tmp_path / "start"
    disk.mkdir()
    start.write_text(f"#!/bin/sh\nexec {SCOPA.parent}/{SERVICE['startCommand']}\n")
    start.chmod(0o755)
    server = Server(tmp_path, program=start)
    server.settings = {each["key"].removeprefix("SCOPA_").lower(): each["value"] for each in SERVICE["envVars"]}
    on_disk = Path(server.settings["database_url"]).relative_to(SERVICE["disk"]["mountPath"])
    server.settings |= {"host": "127.0.0.1", "database_url": disk / on_disk}
    monkeypatch.setenv("PORT", str(server.port))
    monkeypatch.setenv("RENDER_EXTERNAL_URL", ADDRESS)
    monkeypatch.setenv("DATABASE_URL", f"sqlite:///{tmp_path}/stray.db")

    with server:
        host = Person(server, "Ada")
        room = host.post("/api/rooms", {})
        assert room["url"].startswith(f"{ADDRESS}/r/")
        assert host.http.get(SERVICE["healthCheckPath"]).is_success
    assert (disk / on_disk).exists()
    assert not (tmp_path / "stray.db").exists()

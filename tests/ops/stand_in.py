"""Plays `tailscale` or `cloudflared`: takes their arguments, prints what they print, and then becomes Caddy.

Written from cmd/tailscale/cli/serve_v2.go and cmd/cloudflared/tunnel/quick_tunnel.go. The file `<name>.trouble` says
what goes wrong.
"""

import json
import os
import signal
import sys
import time
from pathlib import Path

CADDYFILE = """{
    admin off
    skip_install_trust
    default_bind 127.0.0.1
    local_certs
    auto_https disable_redirects
    grace_period 1s
}
https://127.0.0.1:%s {
    reverse_proxy %s {
        header_up Host %s
    }
}
"""
folder, caddy, port, name, *arguments = sys.argv[1:]
os.chdir(folder)


def trouble():
    return Path(f"{name}.trouble").read_text()


def started():
    with Path("pids").open("a") as pids:
        print(os.getpid(), file=pids)
    return len(Path("pids").read_text().split())


def tailscale():
    if arguments == ["status", "--json"]:
        if trouble() == "no daemon":
            sys.exit("failed to connect to local tailscaled; it doesn't appear to be running")
        print(json.dumps({"BackendState": "NeedsLogin" if trouble() == "logged out" else "Running"}))
        sys.exit()
    verb, origin = arguments
    assert verb == "funnel"
    started()
    if trouble() == "not operator":
        sys.exit("Access denied: serve config denied\n\nTo not require root, use 'sudo tailscale set --operator=$USER'")
    if trouble() in ("not allowed", "awaits approval"):
        print(
            "\nFunnel is not enabled on your tailnet.\nTo enable, visit:\n\n   https://login.tailscale.com/f/funnel\n"
        )
        if trouble() == "not allowed":
            sys.exit()
        while trouble():
            time.sleep(0.02)
    host = "cucina.tail1234.ts.net"
    print(f"Available on the internet:\n\nhttps://{host}/\n|-- proxy {origin}\n\nPress Ctrl+C to exit.")
    return host, origin


def cloudflared():
    verb, *flags = arguments
    flags = dict(zip(flags[::2], flags[1::2], strict=True))
    assert verb == "tunnel" and flags.keys() == {"--config", "--grace-period", "--url"}
    assert Path(flags["--config"]).is_file()
    host = f"four-new-words-{started()}.trycloudflare.com"
    print("INF Requesting new quick Tunnel on trycloudflare.com...", file=sys.stderr)
    if trouble() == "offline":
        sys.exit('failed to request quick Tunnel: Post "https://api.trycloudflare.com/tunnel": no such host')
    if trouble() == "hangs":
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
    print(f"INF |  https://{host}      |", file=sys.stderr)
    if trouble() == "hangs":
        time.sleep(60)
    print("INF Registered tunnel connection connIndex=0 protocol=quic", file=sys.stderr)
    return host, flags["--url"]


host, origin = {"tailscale": tailscale, "cloudflared": cloudflared}[name]()
Path("Caddyfile").write_text(CADDYFILE % (port, origin, host))
os.execve(caddy, [caddy, "run"], dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"), folder))

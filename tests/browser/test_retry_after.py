"""A page that is told when to come back does not ask before then."""

SETUP = """async () => {
    const release = (await fetch("/healthz")).headers.get("x-scopa-release");
    const { get } = await import(`/static/${release}/js/lib/api.js`);
    const real = fetch;
    window.asked = 0;
    window.fetch = (path, options) => {
        if (!String(path).startsWith("/api/limited")) return real(path, options);
        window.asked += 1;
        return Response.json({ code: "rate_limited", message: "" }, { status: 429, headers: { "retry-after": "600" } });
    };
    await get("/api/limited?after=1").catch(() => {});
    get("/api/limited?after=2").catch(() => {});
    await get("/api/me");
}"""


def test_a_get_waits_for_its_retry_after_and_others_do_not(server, open_page):
    page = open_page()
    page.clock.install()
    page.goto(server.url)
    page.evaluate(SETUP)
    assert page.evaluate("asked") == 1
    page.clock.fast_forward(600_000)
    assert page.evaluate("asked") == 2

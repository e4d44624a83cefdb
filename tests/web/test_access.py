import re
import shutil
import socket
import subprocess
from urllib.parse import urlsplit

import pytest
import requests
from playwright.sync_api import expect
from web_helpers import post_form, start_server, wait_until

from hairnet.core.errors import HairnetError
from hairnet.web.access import AccessPolicy
from helpers import ROOT, assert_one_line, cli

TOKEN = "test-token"
AUTHORISATION = {"Authorization": f"Bearer {TOKEN}"}
SHOP_ORIGIN = "https://shop.example"


@pytest.fixture(scope="module")
def deployed_site():
    options = ["--allow-host", "Salon.example", "--allow-origin", "https://Shop.example:443/"]
    with start_server(*options, "--root-path", "/hair", HAIRNET_TOKEN=TOKEN) as (_, url):
        yield url


@pytest.fixture(scope="module")
def proxied_site(deployed_site, tmp_path_factory):
    """The URL of an nginx on loopback, with the `location` block of the manual."""
    if not (nginx := shutil.which("nginx") or shutil.which("nginx", path="/usr/sbin")):
        pytest.skip("install nginx to test the reverse proxy")
    manual = (ROOT / "docs/server.md").read_text(encoding="utf-8")
    location = re.findall(r"```nginx\n(.*?)```", manual, re.DOTALL)[0]
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    directory = tmp_path_factory.mktemp("nginx")
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    (directory / "nginx.conf").write_text(f"""
        daemon off; master_process off; pid nginx.pid; events {{}}
        http {{
            access_log off; {" ".join(f"{kind}_temp_path {kind};" for kind in kinds)}
            server {{
                listen 127.0.0.1:{port};
                {location.replace("http://127.0.0.1:8000/", deployed_site)}
            }}
        }}""")

    def is_listening():
        with socket.socket() as connection:
            return connection.connect_ex(("127.0.0.1", port)) == 0

    with subprocess.Popen([nginx, "-p", directory, "-c", "nginx.conf", "-e", "stderr"]) as process:
        try:
            wait_until(is_listening)
            yield f"http://127.0.0.1:{port}/hair/"
        finally:
            process.kill()


def test_default_server_refuses_other_sites(site):
    for headers in ({"Origin": "http://localhost:1"}, {"Origin": "null"}, {"Host": "a.invalid"}):
        assert post_form(site, "segment", headers=headers).status_code == 403
    assert post_form(site, "segment", headers={"Origin": site.rstrip("/")}).status_code == 200


def test_port_in_use_gets_one_line(site):
    assert_one_line(cli("serve", "--port", urlsplit(site).port), "is in use")


@pytest.mark.parametrize("host", ["0.0.0.0", "::", "", "192.0.2.7", "salon.example"])
@pytest.mark.parametrize("token", [None, ""])
def test_policy_requires_a_token_beyond_loopback(host, token):
    with pytest.raises(HairnetError, match="needs a token"):
        AccessPolicy(host, token=token)


def test_policy_allows_ip_addresses_only_beyond_loopback():
    public = AccessPolicy("0.0.0.0", token=TOKEN)
    for header in ("192.0.2.7:8000", "[2001:db8::1]"):
        assert public.is_host_allowed(header)
        assert not AccessPolicy().is_host_allowed(header)
    for header in ("salon.example", "localhost.example", "localhost@a.example", ""):
        assert not public.is_host_allowed(header)


@pytest.mark.parametrize("origin", ["*", "null", "shop.example", "https://a.example/b", "http://["])
def test_policy_rejects_a_malformed_origin(origin):
    with pytest.raises(HairnetError, match="--allow-origin takes"):
        AccessPolicy(allowed_origins=(origin,))


def test_api_requires_the_token(deployed_site):
    for value in ("", "Bearer", "Bearer wrong", TOKEN, "Bearer é"):
        response = post_form(deployed_site, "segment", headers={"Authorization": value})
        assert (response.status_code, response.headers["WWW-Authenticate"]) == (401, "Bearer")
    assert requests.get(f"{deployed_site}api/galleries").status_code == 401
    assert post_form(deployed_site, "segment", headers=AUTHORISATION).ok


def test_health_needs_no_token_or_host_name(deployed_site):
    response = requests.get(f"{deployed_site}health", headers={"Host": "probe.invalid"})
    assert response.json()["status"] == "ok"


def test_allowed_origin_gets_cors_headers_even_on_errors(deployed_site):
    preflight = {"Access-Control-Request-Method": "POST"}
    preflight["Access-Control-Request-Headers"] = "authorization,content-type"
    origin = {"Origin": SHOP_ORIGIN}
    for response, status in [
        (requests.options(f"{deployed_site}api/segment", headers=preflight | origin), 200),
        (post_form(deployed_site, "segment", headers=AUTHORISATION | origin), 200),
        (post_form(deployed_site, "segment", headers=origin), 401),
    ]:
        assert response.status_code == status
        assert response.headers["Access-Control-Allow-Origin"] == SHOP_ORIGIN
    headers = AUTHORISATION | {"Origin": "https://other.example"}
    response = post_form(deployed_site, "segment", headers=headers)
    assert response.status_code == 403
    assert "Access-Control-Allow-Origin" not in response.headers


def test_nginx_passes_only_allowed_host_names(proxied_site):
    for host, status in (("salon.example", 200), ("other.example", 403)):
        headers = AUTHORISATION | {"Host": host, "Origin": f"https://{host}"}
        assert post_form(proxied_site, "segment", headers=headers).status_code == status
    response = post_form(proxied_site, "segment", bytes(3 * 10**6), headers=AUTHORISATION)
    assert "not a photo" in response.json()["detail"]


def test_page_and_manual_work_behind_nginx(browser, proxied_site):
    with browser.new_page() as page:
        page.goto(proxied_site)
        for token in ("wrong", TOKEN):
            page.get_by_label("Access token", exact=True).fill(token)
            with page.expect_response("**/api/colours"):
                page.get_by_role("button", name="Sign in").click()
        page.get_by_role("button", name="Sample").click()
        page.get_by_role("tab", name="Colour").click()
        page.get_by_role("button", name="copper").click()
        with page.expect_download() as download:
            page.get_by_role("button", name="Save picture").click()
        assert download.value.suggested_filename == "sample-copper.jpg"
        page.goto(f"{proxied_site}docs")
        expect(page.get_by_text("/api/try-on", exact=True)).to_be_visible()

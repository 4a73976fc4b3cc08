"""A small course site around Open edX's own LTI library, which signs its launches and checks what the grader sends.

It takes the grader's address, and prints its own. `GET /scores` gives the scores that it has taken.
"""

import html
import json
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, urlsplit

import django
from django.conf import settings

settings.configure(
    PLATFORM_NAME="Test",
    USE_TZ=True,
    INSTALLED_APPS=["django.contrib.auth", "django.contrib.contenttypes", "config_models", "lti_consumer"],
)
django.setup()

from Cryptodome.PublicKey import RSA  # noqa: E402
from lti_consumer.data import Lti1p3LaunchData  # noqa: E402
from lti_consumer.lti_1p3.consumer import LtiAdvantageConsumer  # noqa: E402
from lti_consumer.lti_1p3.extensions.rest_framework import serializers  # noqa: E402
from lti_consumer.utils import get_data_from_cache  # noqa: E402

TOOL = sys.argv[1]
KEY = RSA.generate(2048).export_key().decode()
picked = {}
scores = {}


def consumer():
    launch = f"{TOOL}/lti/launch"
    made = LtiAdvantageConsumer(
        SITE, f"{TOOL}/lti/login", launch, "grader", "1", KEY, "edx-key", [launch], tool_keyset_url=f"{TOOL}/lti/jwks"
    )
    made.enable_ags(f"{SITE}/ags", f"{SITE}/ags/1")
    made.enable_deep_linking(launch, f"{SITE}/picked")
    return made


def course(query):
    kind = "LtiDeepLinkingRequest" if "pick" in query else "LtiResourceLinkRequest"
    data = Lti1p3LaunchData(query["user"], query["role"], "config", "block-1", message_type=kind)
    address = html.escape(consumer().prepare_preflight_url(data))
    return f'<!doctype html><title>Course</title><iframe title="Tool" src="{address}" width="1240" height="760">'


def authorize(query):
    data, made = get_data_from_cache(query["lti_message_hint"]), consumer()
    made.set_user_data(data.user_id, data.user_role, full_name=data.user_id.title())
    made.set_resource_link_claim(data.resource_link_id)
    made.set_context_claim("course-v1:Test+CS1+2027", context_title="Computing 1")
    made.set_dl_content_launch_parameters(picked.get("url"), picked.get("custom"))
    fields = "".join(
        f'<input type="hidden" name="{name}" value="{html.escape(value)}">'
        for name, value in made.generate_launch_request(query).items()
    )
    return f'<form method="post" action="{made.launch_url}">{fields}</form><script>document.forms[0].submit()</script>'


class Handler(BaseHTTPRequestHandler):
    def answer(self, value):
        is_page = isinstance(value, str)
        self.send_response(200)
        self.send_header("Content-Type", "text/html" if is_page else "application/json")
        # Django's default, with which a launch's `Origin` is null.
        self.send_header("Referrer-Policy", "same-origin")
        self.end_headers()
        self.wfile.write((value if is_page else json.dumps(value)).encode())

    def do_GET(self):
        address = urlsplit(self.path)
        routes = {
            "/course": course,
            "/authorize": authorize,
            "/jwks": lambda _: consumer().get_public_keyset(),
            "/scores": lambda _: scores,
        }
        self.answer(routes.get(address.path, lambda _: "")(dict(parse_qsl(address.query))))

    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"])).decode()
        if self.path == "/token":
            self.answer(consumer().access_token(dict(parse_qsl(body))))
        elif self.path == "/picked":
            [item] = consumer().check_and_decode_deep_linking_token(dict(parse_qsl(body))["JWT"])
            serializers.LtiDlLtiResourceLinkSerializer(data=item).is_valid(raise_exception=True)
            picked.update(item)
            self.answer(f"<p>Added {html.escape(item['title'])}")
        else:
            assert self.path == "/ags/1/scores"
            token = self.headers["Authorization"].split()[1]
            assert consumer().check_token(token, ["https://purl.imsglobal.org/spec/lti-ags/scope/score"])
            score = json.loads(body)
            serializers.LtiAgsScoreSerializer(data=score).is_valid(raise_exception=True)
            if score["userId"] == "refused":
                self.send_error(400, "Not enrolled")
                return
            scores[score["userId"]] = [score["scoreGiven"], score["scoreMaximum"]]
            self.answer({})


server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
# To a browser this is another site than the grader's 127.0.0.1.
SITE = f"http://localhost:{server.server_port}"
print(SITE, flush=True)
server.serve_forever()

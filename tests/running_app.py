"""`runback app` in a home folder of its own."""

import http.client
import json
import subprocess
from urllib.parse import urlsplit


class RunningApp:
    def __init__(self, command, environment):
        self.process = subprocess.Popen(
            list(map(str, command)), env=environment, stdout=subprocess.PIPE, text=True
        )
        self.address = self.process.stdout.readline().strip()
        self.parts = urlsplit(self.address)
        assert self.parts.hostname == "127.0.0.1"

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.communicate()

    def request(self, path, body=None, headers=(), key=None):
        """Returns the status and the body."""
        connection = http.client.HTTPConnection("127.0.0.1", self.parts.port, timeout=120)
        try:
            method = "GET" if body is None else "POST"
            connection.request(method, (key or self.parts.path) + path, body, dict(headers))
            response = connection.getresponse()
            return response.status, response.read()
        finally:
            connection.close()

    def call(self, name, **arguments):
        status, body = self.request(f"call/{name}", json.dumps(arguments))
        assert status == 200, body
        return json.loads(body)

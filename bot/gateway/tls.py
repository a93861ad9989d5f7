"""The certificate authorities that connections to Discord are checked against."""

import ssl
from functools import cache

import certifi


@cache
def client_context() -> ssl.SSLContext:
    """One context for every connection, since loading the authorities blocks the event loop for tens of milliseconds.

    It trusts the system's authorities, or those in SSL_CERT_FILE, and certifi's too: python.org's Python for macOS
    comes with none, and Windows fetches most of its own only when its own TLS library asks.
    """
    context = ssl.create_default_context()
    context.load_verify_locations(certifi.where())
    return context

"""The protocol: every command, state, answer and error. The OpenAPI page and the client's types come from here."""

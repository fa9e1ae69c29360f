"""HTTP and WebSockets as uvicorn speaks them, less two ways of holding on to memory."""

from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

LONGEST_HEAD = 65_536


class BoundedHeaders(HttpToolsProtocol):
    """uvicorn would keep a request's headers however long they went on."""

    _held = 0

    def data_received(self, data: bytes) -> None:
        self._held += len(data)
        super().data_received(data)
        if self._held > LONGEST_HEAD and not self.transport.is_closing():
            self.send_400_response(f"A request's headers may be at most {LONGEST_HEAD} bytes.")

    def on_body(self, body: bytes) -> None:
        self._held = 0
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._held = 0
        super().on_message_complete()


class TidySocket(WebSocketsSansIOProtocol):
    """The frame parser is a generator that never ends. Left open, it is a cycle that holds the whole handshake."""

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        self.conn.parser.close()

"""Routes and the socket. They translate and guard; the deciding is done elsewhere."""

"""Play across a network: the class server in `server/`, and its clients."""

"""Who is in a hosted room: joining, class lists, aliases and seat codes."""

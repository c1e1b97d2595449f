"""The class server's routes, and the logins and limits that every request goes through."""

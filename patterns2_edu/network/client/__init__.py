"""What a kernel uses to reach the class server: `p2.host`, `p2.event` and `p2.join`."""

"""What happens when: the director, the router and background jobs."""

"""The brief: `outline` orders it, `facts` and `closing` word it, and `plain`, `page` and `data` are its formats."""

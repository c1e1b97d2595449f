from pathlib import Path

# Looking for examples in a module imports it afresh, which would register its actions twice.
collect_ignore = [p.name for p in Path(__file__).parent.iterdir() if not p.name.startswith("test_")]

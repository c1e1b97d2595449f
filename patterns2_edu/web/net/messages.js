// Written by tools/web_types.py from the Python source. Do not edit it.

export const QUESTIONS = ["hint", "replay", "report", "try out", "results", "feedback", "read roster", "collect", "attempts", "work to mark", "mark grid", "student course", "pages to hand back", "lab report", "fetch", "preview", "print", "rehearse", "phone link", "my lessons", "new lesson", "open lesson", "save lesson", "delete lesson"];
export const SLOW = ["hint", "replay", "report", "try out", "results", "feedback", "read roster", "collect", "attempts", "work to mark", "mark grid", "student course", "pages to hand back", "lab report", "fetch", "preview", "print", "rehearse", "phone link", "my lessons", "new lesson", "open lesson", "save lesson", "delete lesson", "slow press", "erase seat", "erase room", "stop"];

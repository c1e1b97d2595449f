// Written by tools/web_types.py from the Python source. Do not edit it.

interface EarlierConference {
  conference: number;
  labs: number;
  papers: number;
  on_show: boolean;
}

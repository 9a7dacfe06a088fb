/** The part of the standard library that tests use, and the packages that are most often installed. */
const WELL_KNOWN = new Set(
  `abc argparse array ast asyncio base64 binascii bisect bz2 calendar codecs collections configparser contextlib copy csv
  ctypes dataclasses datetime decimal difflib doctest email enum fnmatch fractions functools glob gzip hashlib heapq hmac
  html http importlib inspect io ipaddress itertools json locale logging lzma math mimetypes multiprocessing numbers
  operator os pathlib pickle platform plistlib pprint queue random re secrets shlex shutil signal smtplib socket sqlite3
  ssl statistics string struct subprocess tarfile tempfile textwrap threading time tomllib traceback typing unicodedata
  unittest urllib uuid warnings xml zipfile zlib zoneinfo
  aiohttp anthropic attr attrs bcrypt boto3 botocore bs4 click cryptography cv2 dateutil django dotenv fastapi flask
  freezegun httpx hypothesis jinja2 jsonschema jwt lxml matplotlib mock networkx numpy openai openpyxl pandas PIL psutil
  psycopg psycopg2 pyarrow pydantic pymongo pytest pytz redis requests scipy sklearn sqlalchemy sympy tensorflow toml
  tomli torch tqdm transformers urllib3 yaml`.split(/\s+/),
);

export function isWellKnownPythonModule(name: string): boolean {
  return WELL_KNOWN.has(name);
}

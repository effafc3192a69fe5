"""Names for time zones that Babel lacks. A name that is listed under several zones has several readings."""

import re

AROUND_A_NAME = re.compile(r"^(?:hora|horario) d[eo] |^(?:по|in|en|em) | (?:time|timezone|time zone|zeit)$")
"""What can be left out of a name, as in `London time`."""

COMMON = (
    "UTC",
    "America/Los_Angeles",
    "America/Denver",
    "America/Phoenix",
    "America/Chicago",
    "America/Mexico_City",
    "America/New_York",
    "America/Santiago",
    "America/Sao_Paulo",
    "America/Argentina/Buenos_Aires",
    "Europe/London",
    "Europe/Lisbon",
    "Europe/Berlin",
    "Europe/Madrid",
    "Europe/Athens",
    "Europe/Moscow",
    "Europe/Istanbul",
    "Africa/Lagos",
    "Asia/Kolkata",
    "Asia/Shanghai",
    "Asia/Singapore",
    "Asia/Tokyo",
    "Australia/Sydney",
    "Australia/Brisbane",
)
"""Offered before anything is typed, and preferred among zones whose clocks agree."""

NOT_PLACES = (
    *("north", "south", "general", "continental", "act", "center", "at"),
    *("christmas", "navidad", "easter", "pascua", "pascoa", "пасха", "norfolk", "davis", "petersburg"),
)
"""Zones' short names, as of `Australia/North` or `Indian/Christmas`, that alone mean nothing or something else."""

OTHER_NAMES = {
    "Pacific/Honolulu": "HST, Hawaii",
    "America/Los_Angeles": "West, West Coast, Pacific, US Pacific, "
    "California, LA, San Francisco, San Diego, San Jose, Seattle, "
    "Portland, Las Vegas, Oregon, Nevada, Washington, Washington State",
    "America/Vancouver": "Victoria, British Columbia",
    "America/Denver": "Mountain, US Mountain, Colorado, Utah, Salt Lake City",
    "America/Phoenix": "Mountain",
    "America/Edmonton": "Calgary, Alberta",
    "America/Chicago": "Central, US Central, "
    "Texas, Houston, Dallas, Austin, San Antonio, Illinois, Minneapolis, Nashville, "
    "New Orleans, St Louis, Birmingham",
    "America/New_York": "East, East Coast, Eastern, US Eastern, "
    "NY, NYC, New York City, Boston, Washington, Washington DC, DC, "
    "Philadelphia, Atlanta, Miami, Orlando, Florida, Georgia, Ohio, Maine, Portland",
    "America/Toronto": "Ottawa, Ontario, Quebec",
    "America/Mexico_City": "CDMX, Guadalajara, Puebla, Córdoba, San Luis",
    "America/Mazatlan": "La Paz",
    "America/Costa_Rica": "San Jose",
    "America/Puerto_Rico": "San Juan, AST",
    "America/Bogota": "Medellín, Cali",
    "America/Guayaquil": "Quito",
    "America/Caracas": "Valencia, Mérida",
    "America/Sao_Paulo": "Brasília, Rio, Rio de Janeiro, Belo Horizonte, Curitiba, Porto Alegre, Salvador",
    "America/Argentina/Buenos_Aires": "ART",
    "Europe/London": "GMT, BST, UK, Britain, Great Britain, England, Scotland, Wales, Manchester, Birmingham, "
    "Edinburgh, Glasgow, Inglaterra, Англия",
    "Europe/Dublin": "IST",
    "Europe/Lisbon": "Porto, PT",
    "Europe/Madrid": "Barcelona, Sevilla, Seville, Valencia, Bilbao, Málaga, Córdoba, Mérida, La Rioja, Granada",
    "Europe/Amsterdam": "Holland",
    "Europe/Berlin": "Munich, München, Hamburg, Cologne, Köln, Frankfurt, Stuttgart, Düsseldorf, Leipzig, Dresden",
    "Europe/Zurich": "Bern, Geneva, Genf, Basel",
    "Europe/Rome": "Milan",
    "Europe/Prague": "Czech Republic",
    "Europe/Istanbul": "Ankara",
    "Europe/Moscow": "MSK, мск, Москве, московское время, "
    "St Petersburg, Saint Petersburg, Санкт-Петербург, Петербург, Питер, спб, Казань",
    "Asia/Yekaterinburg": "екб, Челябинск, Пермь, Уфа",
    "Asia/Jerusalem": "IST",
    "Asia/Riyadh": "AST",
    "Asia/Dubai": "UAE, Abu Dhabi",
    "Africa/Lagos": "WAT",
    "Africa/Johannesburg": "SAST, Cape Town",
    "Africa/Nairobi": "EAT",
    "Asia/Karachi": "PKT, Lahore, Islamabad",
    "Asia/Kolkata": "IST, Mumbai, Bombay, Delhi, New Delhi, Bangalore, Bengaluru, Chennai, Pune, Мумбаи, Дели",
    "Asia/Jakarta": "WIB",
    "Asia/Ho_Chi_Minh": "Hanoi",
    "Asia/Singapore": "SGT",
    "Asia/Manila": "PHT",
    "Asia/Hong_Kong": "HKT",
    "Asia/Shanghai": "CST, Beijing, Peking, Pekín, Pequim, Пекин, Shenzhen, Guangzhou",
    "Asia/Seoul": "KST, Korea",
    "Asia/Tokyo": "JST, Osaka",
    "Australia/Perth": "AWST",
    "Australia/Adelaide": "ACST, ACDT",
    "Australia/Darwin": "ACST",
    "Australia/Brisbane": "AEST",
    "Australia/Sydney": "AEST, AEDT, AET",
    "Pacific/Auckland": "NZST, NZDT, NZT, Wellington",
}

OTHER_TERRITORIES = {"US": "US, USA, America, EEUU, EUA, США"}

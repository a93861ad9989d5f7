"""Names for time zones that neither the zone database nor CLDR knows. Spaces separate one name from the next."""

# A name on several lines is ambiguous. EST maps to New York, since people who type it expect daylight saving too.
NICKNAMES = {
    "UTC": "utc gmt zulu greenwich greenwich-mean coordinated-universal 協定世界時 世界 グリニッジ",
    "Asia/Tokyo": """jst osaka kyoto nagoya yokohama sapporo fukuoka kobe sendai hiroshima okinawa hokkaido
        札幌 仙台 横浜 川崎 名古屋 神戸 金沢 那覇 さいたま 北海道 青森 岩手 宮城 秋田 山形 福島 茨城 栃木 群馬
        埼玉 千葉 東京 神奈川 新潟 富山 石川 福井 山梨 長野 岐阜 静岡 愛知 三重 滋賀 京都 大阪 兵庫 奈良 和歌山
        鳥取 島根 岡山 広島 山口 徳島 香川 愛媛 高知 福岡 佐賀 長崎 熊本 大分 宮崎 鹿児島 沖縄""",
    "America/New_York": """et est edt eastern east-coast nyc boston washington washington-dc miami atlanta
        philadelphia florida ohio georgia portland ボストン ワシントン""",
    "America/Chicago": "ct cst cdt central dallas houston austin minneapolis texas illinois",
    "America/Denver": "mt mst mdt mountain colorado utah salt-lake-city",
    "America/Los_Angeles": """pt pst pdt pacific west-coast la sf san-francisco san-diego seattle las-vegas
        california oregon washington portland ロス サンフランシスコ シアトル カリフォルニア""",
    "America/Phoenix": "arizona",
    "America/Anchorage": "akst akdt alaska",
    "Pacific/Honolulu": "hst hawaii ハワイ",
    "America/Halifax": "ast adt atlantic",
    "America/St_Johns": "nst ndt",
    "America/Toronto": "ottawa ontario quebec",
    "America/Edmonton": "calgary alberta",
    "America/Sao_Paulo": "brt rio rio-de-janeiro brasilia リオデジャネイロ",
    "Europe/London": "bst uk britain great-britain british england scotland wales manchester edinburgh 英国",
    "Europe/Lisbon": "porto",
    "Europe/Paris": "cet cest central-european lyon",
    "Europe/Berlin": "munich münchen hamburg frankfurt cologne ミュンヘン",
    "Europe/Amsterdam": "holland",
    "Europe/Madrid": "barcelona バルセロナ",
    "Europe/Rome": "milan ミラノ",
    "Europe/Zurich": "geneva",
    "Europe/Prague": "czech-republic",
    "Europe/Athens": "eet eest",
    "Europe/Istanbul": "trt turkey ankara",
    "Europe/Moscow": "msk st-petersburg saint-petersburg",
    "Africa/Johannesburg": "sast cape-town",
    "Asia/Kolkata": "ist delhi new-delhi mumbai bangalore bengaluru chennai デリー ニューデリー ムンバイ",
    "Asia/Jerusalem": "ist idt",
    "Europe/Dublin": "ist",
    "Asia/Tbilisi": "georgia",
    "Asia/Riyadh": "ast",
    "Asia/Dubai": "gst uae abu-dhabi",
    "Asia/Karachi": "pkt islamabad lahore",
    "Asia/Kathmandu": "npt",
    "Asia/Yangon": "myanmar burma ミャンマー",
    "Asia/Bangkok": "ict",
    "Asia/Ho_Chi_Minh": "hanoi ハノイ",
    "Asia/Jakarta": "wib",
    "Asia/Makassar": "wita bali",
    "Asia/Singapore": "sgt",
    "Asia/Kuala_Lumpur": "myt",
    "Asia/Manila": "pht",
    "Asia/Hong_Kong": "hkt",
    "Asia/Shanghai": "china beijing shenzhen guangzhou 中国 北京",
    "Asia/Seoul": "kst korea busan 釜山",
    "Australia/Sydney": "aet aest aedt nsw new-south-wales",
    "Australia/Brisbane": "queensland",
    "Australia/Adelaide": "acst acdt south-australia",
    "Australia/Perth": "awst western-australia",
    "Pacific/Auckland": "nz nzt nzst nzdt new-zealand wellington ニュージーランド",
}

COUNTRY_NICKNAMES = {"US": "us usa america アメリカ 米国", "AU": "豪州"}

# These place names are more likely to be a stray word or a channel. Full names, such as Pacific/Wake, still work.
ORDINARY_WORDS = {"acre", "amazon", "center", "christmas", "easter", "midway", "oral", "resolute", "reunion", "wake"}

# These zones are suggested first, and each is preferred to any other zone that always has the same time.
BEST_KNOWN = """UTC Asia/Tokyo America/New_York America/Los_Angeles Europe/London Europe/Paris America/Chicago
    America/Denver Europe/Berlin Asia/Kolkata Asia/Shanghai Australia/Sydney Australia/Brisbane Australia/Adelaide
    Australia/Perth Australia/Darwin America/Toronto America/Vancouver America/Edmonton America/Winnipeg
    America/Halifax America/Sao_Paulo America/Manaus America/Mexico_City America/Tijuana Pacific/Honolulu
    Europe/Kyiv Europe/Moscow Asia/Yekaterinburg Asia/Novosibirsk Asia/Irkutsk Asia/Vladivostok Asia/Tashkent"""

# These may be part of a zone's name, or be left out of it: "Pacific Standard Time", 日本時間.
ZONE_WORDS = r"\b(?:the|and|of|standard|daylight|summer|time|zone|timezone)\b|標準時間?|夏?時間|タイムゾーン"
# So may these, after the name of a place: 大阪府, 東京で.
PLACE_SUFFIX = "[都府県市]?[のでに]?$"

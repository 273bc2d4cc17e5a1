reporter_records_requests:
  entities:
    agency:
      aliases: ["public body", "authority"]
      descriptions: ["government body that holds the records", "which official institution the reporter is asking"]
      values: "Environmental Protection Agency | Home Office | Bundesnetzagentur | Frontex | Transport Canada | IBAMA | Ministry of Road Transport and Highways | Garda Síochána | Kenya Revenue Authority | FDA | Rijkswaterstaat | Ofwat | Bureau of Land Management | Skatteverket | Services Australia | NYPD | European Investment Bank | Conagua | Police Scotland | Waka Kotahi | Department of Water and Sanitation | Agenzia delle Entrate | Cook County Sheriff's Office"
    record_kind:
      aliases: ["document type", "material sought"]
      descriptions: ["kind of document being requested", "what sort of paperwork the journalist wants released"]
      values: "emails | invoices | meeting minutes | visitor logs | expense claims | text messages | audits | briefing notes | contracts | body camera footage | memos | diaries | inspection reports | tender documents | complaints | risk assessments | letters | payroll data | gift registers | slide decks | call logs | settlement agreements"
    contractor:
      aliases: ["firm", "company named"]
      descriptions: ["private company under investigation", "the business that the records concern"]
      pool: "company"
      values: "Serco | Odebrecht | Palantir | Veolia | Capita | Glencore | SNC-Lavalin | Bosasa | Ferrovial | Adani Ports | G4S | Booz Allen Hamilton | Strabag | Trafigura"
    reporter:
      aliases: ["journalist", "requester"]
      descriptions: ["journalist working on the story", "colleague in whose name a request is made"]
      pool: "person"
      values: "Daphne Vella | Rukmini Sen | Anas Owusu | Paolo Biondi | Miranda Petrović | Khadija Aliyeva | Juliette Garnier | Bastian Ober | Marcela Turín | Wa Lin | Sheila Corpuz | Tom Burke | Roman Anisimov | Musikilu Ojo"
      roles:
        old: "who had the request until now"
        new: "who takes it over"
    request_ref:
      aliases: ["case number", "reference"]
      descriptions: ["reference given to an information request", "the tracking code on the acknowledgement letter"]
      values: "FOI-2024-0183 | F-2023-11907 | IC-220194-K7T2 | A-2022-00418 | 24/1187 | RTI 55091 | EIR2291 | OIA-7730 | 2025-HQ-00912 | LEX 68114 | WOO-23-441 | PRR 19-2208 | R004417 | GD 2021/5530 | 23-F-0672 | ATI8841 | FOI/24/77 | C118204 | req 9034 | IR-0056 | TR-22-819 | 70041"
    outcome:
      aliases: ["request status", "decision"]
      descriptions: ["how the authority responded", "word for what became of a request"]
      closed: true
      values: "granted | refused | denied | redacted | delayed | ignored | acknowledged | withheld | partly released"
  intents:
    file_request:
      description: "ask a public body for records"
      templates: |
        Please draft a request to {agency} for all {record_kind} that mention {contractor}.
        I want to know how much {agency} has paid {contractor} since the last election.
        Can we ask for the {record_kind} without revealing what the story is about?
        File it under the name of {reporter}, because they already know mine.
        A source says {contractor} wrote the policy, so let's get the {record_kind} from {agency}.
        Does {agency} charge journalists a search fee?
        Narrow {request_ref} so that it covers only the {record_kind}.
        {reporter} thinks we should send the same questions to {agency} as well.
        I need wording that they cannot dismiss as too broad.
        {agency} {record_kind}, last five years
    track_request:
      description: "check on or hand over a request"
      templates: |
        Has {agency} answered {request_ref} yet?
        Show me everything {reporter} filed that was {outcome}.
        The {record_kind} about {contractor} arrived this morning in a cardboard box.
        {reporter.old} is going on leave, so pass {request_ref} to {reporter.new}.
        Mark {request_ref} as {outcome} and tell the editor.
        {reporter.new} will be taking over the {contractor} story from {reporter.old}.
        Which of our deadlines run out this week?
        How often have we been {outcome} by {agency}?
        Sorry, I gave you the wrong number, it should be {request_ref}.
        Give {reporter.new} the {record_kind} that {reporter.old} left behind.
    appeal_decision:
      description: "challenge a response"
      templates: |
        Our request for {record_kind} was {outcome} and I want to appeal.
        Write to {agency} asking for an internal review of {request_ref}.
        They claim that disclosure would harm {contractor}, but what about the public interest?
        {reporter} got the very same {record_kind} last year, so why were mine {outcome}?
        Has anyone ever beaten {agency} at the tribunal?
        Our lawyer wants a timeline of {request_ref} before we go to court.
        Nearly every page on {contractor} was {outcome}, which seems absurd.
        Please argue that {record_kind} held on private phones still count.
        appeal {request_ref}
        If {agency} misses the deadline again, have {reporter} complain to the ombudsman.

fact_check_research:
  entities:
    speaker:
      aliases: ["claimant", "public figure"]
      descriptions: ["person who made or is credited with a statement", "whose words are being checked"]
      values: "Angela Merkel | Lula da Silva | Narendra Modi | Jacinda Ardern | Cyril Ramaphosa | Winston Churchill | Sanna Marin | Joko Widodo | Mia Mottley | Bernie Sanders | Giorgia Meloni | Kaja Kallas | Macky Sall | Gabriel Boric | Tsai Ing-wen | Mark Twain | Ngozi Okonjo-Iweala | Pedro Sánchez | Anwar Ibrahim | Lagarde | Xanana Gusmão | Mary Lou McDonald"
    outlet:
      aliases: ["publication", "news source"]
      descriptions: ["news organisation that carried a claim", "the paper, site or broadcaster"]
      values: "Le Monde | Al Jazeera | Folha de S.Paulo | The Hindu | Der Spiegel | Asahi Shimbun | Rappler | Daily Maverick | Reuters | El País | Gazeta Wyborcza | NPR | Dawn | Premium Times | Helsingin Sanomat | Kompas | Clarín | South China Morning Post | Haaretz | RTÉ | Globe and Mail | Dagens Nyheter"
      roles:
        original: "where it first appeared"
        repeater: "who picked it up afterwards"
    topic:
      aliases: ["subject", "issue"]
      descriptions: ["matter that a claim is about", "the policy area under discussion"]
      values: "inflation | youth unemployment | deforestation | migration | child poverty | violent crime | house prices | public debt | wind power | literacy | defence spending | road deaths | life expectancy | foreign aid | food imports | teacher pay | air pollution | homelessness | tourism | carbon emissions | hospital waiting lists | corruption"
    figure:
      aliases: ["statistic", "quoted number"]
      descriptions: ["number quoted in a claim", "the quantity that needs verifying"]
      values: "40% | one in five | 2.3 million | nine out of ten | 17 per cent | half a billion | 0.7% | two thirds | 350,000 | 12.5 percent | a quarter | 88% | 1.2 trillion | forty thousand | 6 in 10 | 3.9% | 900k | one third | 64,500 | 110% | eleven million | 27 pc"
    verdict:
      aliases: ["rating", "ruling"]
      descriptions: ["judgement on a claim's accuracy", "how truthful we found it"]
      closed: true
      values: "true | false | misleading | mostly true | half true | unproven | exaggerated | outdated | fabricated"
    country:
      aliases: ["nation", "place concerned"]
      descriptions: ["country a claim refers to", "whose national statistics apply"]
      pool: "country"
      values: "Brazil | Estonia | Senegal | India | Barbados | New Zealand | Chile | Malaysia | Finland | Ghana | Timor-Leste | Spain | Peru | Nepal"
  intents:
    verify_claim:
      description: "check whether a statement is accurate"
      templates: |
        Did {speaker} really say that {topic} had doubled in {country}?
        A reader wants to know where the figure of {figure} comes from.
        {speaker} told {outlet} that the number was {figure}, and I can't find any support for it.
        Get me the official series on {topic} for {country}.
        Is {figure} even plausible for a place the size of {country}?
        This screenshot looks edited to me.
        I have been listening to {speaker} on {topic} for an hour and have six things to check.
        Ask the statistics office in {country} how it measures {topic}.
        {outlet} printed {figure}, but was that before or after the revision?
        {speaker} {topic} quote, real?
    trace_origin:
      description: "find where a claim started"
      templates: |
        It looks as though {outlet.repeater} lifted the story from {outlet.original}.
        Who first attributed this line to {speaker}?
        {outlet.original} broke it and {outlet.repeater} ran it the next day without a credit.
        Find the earliest mention of {figure} in connection with {topic}.
        How did the rumour reach {country}?
        Is there a recording of the interview {speaker} gave to {outlet}?
        By the time {outlet.repeater} copied {outlet.original}, the estimate had become {figure}.
        Please archive the page before somebody deletes it.
        Has {outlet} ever corrected its piece on {topic}?
        The meme names {speaker}, but the wording seems too modern.
    publish_verdict:
      description: "record a ruling on a claim"
      templates: |
        Rate the claim about {topic} as {verdict}.
        I would call it {verdict}, since {figure} applies only to the capital.
        Give {speaker} a chance to respond before we label it {verdict}.
        Our partners in {country} concluded that it was {verdict}.
        Write a headline explaining why the {outlet} report is {verdict}.
        Actually, change that to {verdict} now that we have the transcript.
        How many statements by {speaker} have we checked this year?
        Add a chart of {topic} underneath the ruling.
        Let {outlet} know that we publish at noon.
        The conclusion stays {verdict} whatever the press office says.

archive_cataloguing:
  entities:
    creator:
      aliases: ["correspondent", "historical person"]
      descriptions: ["person who wrote or received a document", "the historical figure named in the papers"]
      values: "Rabindranath Tagore | Gertrude Bell | Sol Plaatje | Gabriela Mistral | Fridtjof Nansen | Rosa Luxemburg | José Rizal | Ida B. Wells | Āpirana Ngata | Huda Sha'arawi | Lu Xun | Roger Casement | Selma Lagerlöf | Alexander von Humboldt | Sarojini Naidu | Marcus Garvey | Victoria Ocampo | Natsume Sōseki | Lesya Ukrainka | Mary Anning | Halide Edib | Aimé Césaire"
      roles:
        sender: "who wrote it"
        recipient: "who it was addressed to"
    repository:
      aliases: ["holding institution", "archive"]
      descriptions: ["institution that keeps a collection", "the library or record office where papers are held"]
      values: "Bodleian Library | Archivo General de Indias | Nationaal Archief | Schomburg Center | Riksarkivet | Torre do Tombo | Hocken Collections | Bundesarchiv | Beinecke | Wellcome Collection | Matenadaran | Ahmed Baba Institute | Harry Ransom Center | Tōyō Bunko | PRONI | Ossolineum | Khuda Bakhsh Library | Mitchell Library | Arquivo Nacional | Newberry Library | Borthwick Institute | Archives nationales d'outre-mer"
    shelfmark:
      aliases: ["call number", "reference code"]
      descriptions: ["code locating an item in the stacks", "what you write on the slip to order a box"]
      values: "MS 4410 | Add MS 88921 | FO 371/2204 | D/EX 12/3 | Box 14 folder 6 | RG 59.2 | GB 217 PP/4 | Cod. 1183 | MSS Eur F112 | Acc. 2019/44 | HA 30/7/1 | Ms. Coll. 390 | P-0081 | fol. 22v | T 1/556 | DDX 909 | SC 0412 | Reel 77 | NL 118/9 | U269 C14 | Arch. B 31 | ZK 5/2a"
    item_form:
      aliases: ["document form", "genre"]
      descriptions: ["physical or documentary type of an item", "what kind of thing is in the box"]
      values: "letter | diary | ledger | telegram | postcard | notebook | map | scrapbook | typescript | photograph | deed | pamphlet | sketchbook | passport | glass negative | minute book | petition | draft | poster | wax cylinder | receipt | album"
    condition:
      aliases: ["physical state", "damage"]
      descriptions: ["state of preservation", "adjective for the shape an item is in"]
      values: "brittle | foxed | torn | mouldy | faded | water-stained | pristine | scorched | illegible | cockled | fragile | worm-eaten | creased | damp | discoloured | warped | intact | dusty | flaking | incomplete | stable | badly frayed"
    year:
      aliases: ["date of creation", "dated"]
      descriptions: ["year an item was made", "when the document dates from"]
      pool: "year"
      values: "1887 | 1913 | 1799 | 1921 | 1904 | 1856 | 1938 | 1642 | 1871 | 1919 | 1768 | 1946 | 1893 | 1930"
  intents:
    describe_item:
      description: "add or amend a catalogue entry"
      templates: |
        Catalogue {shelfmark} as a {item_form} from {creator.sender} to {creator.recipient}.
        This {item_form} is undated, but the watermark suggests {year}.
        {creator.recipient} received it from {creator.sender} in the winter of {year}.
        Add an authority record for {creator}.
        The donor believed that the {item_form} belonged to {creator}.
        We should renumber it {shelfmark} to keep the original order.
        I cannot make out the signature at all.
        Note that {repository} holds the other half of the series.
        It was {creator.sender} who wrote to {creator.recipient}, not the other way round.
        {shelfmark} {item_form} {year}
    locate_papers:
      description: "find where material is held"
      templates: |
        Where did the papers of {creator} end up?
        A reader has ordered {shelfmark} and it is not on the shelf.
        Does {repository} have anything from {year}?
        I am looking for a {item_form} that {creator.sender} sent {creator.recipient}.
        Ask {repository} whether they could scan {shelfmark} for us.
        Was the {item_form} transferred to {repository} after the war?
        List everything we hold on {creator} before {year}.
        Is that collection still closed to the public?
        The footnote cites {repository} {shelfmark}, which may be an old reference.
        Who at {repository} knows the most about {creator}?
    flag_conservation:
      description: "report an item that needs care"
      templates: |
        The {item_form} in {shelfmark} is too {condition} to be handled.
        Everything that came from {repository} arrived {condition}.
        Please send the {condition} {item_form} up to the studio.
        It was described as {condition} in the last survey, and it has got worse.
        Can we digitise the {year} volume even though it is {condition}?
        Withdraw {shelfmark} from the reading room for now.
        The only surviving {item_form} by {creator} is rather {condition}.
        What humidity does {repository} use for parchment?
        Order an acid-free box for the {item_form}.
        I would record the binding as {condition} and leave it alone.

saleroom_provenance:
  entities:
    artist:
      aliases: ["maker", "painter"]
      descriptions: ["artist to whom a work is attributed", "who is thought to have made the piece"]
      values: "Amrita Sher-Gil | Ben Enwonwu | Vilhelm Hammershøi | Zao Wou-Ki | Tarsila do Amaral | Irma Stern | Raden Saleh | Canaletto | Lucie Rie | Wifredo Lam | Hokusai | Artemisia Gentileschi | Fahrelnissa Zeid | Niko Pirosmani | Emily Kame Kngwarreye | Joaquín Sorolla | Kim Whanki | Jack B. Yeats | Lê Phổ | Helene Schjerfbeck | Rufino Tamayo | Jan van Goyen"
    artwork:
      aliases: ["work title", "picture"]
      descriptions: ["title of a work of art", "what the piece is called in the catalogue"]
      values: "Tutu | The Story Teller | Interior with an Easel | Abaporu | Earth's Creation | Girl with a Fan | View of Dordrecht | The Jungle | Red Fuji | Susanna and the Elders | Dancing Shoes | Boys on the Beach | Arab Priest | Break of the Atom | Trovador | Fisherman in a Red Shirt | The Whistle of a Jacket | Still Life with Quinces | Composition No. 8 | La Chasse au taureau | Universe | Portrait of a Lady in Black"
    former_owner:
      aliases: ["collector", "provenance name"]
      descriptions: ["collector or dealer who once held a work", "a link in the chain of ownership"]
      values: "Peggy Guggenheim | Ambroise Vollard | Paul Durand-Ruel | Sergei Shchukin | Calouste Gulbenkian | Kōjirō Matsukata | Helene Kröller-Müller | Knoedler & Co. | Colnaghi | Jacques Goudstikker | Gertrude Stein | Wilhelm Hansen | Joseph Duveen | Galerie Maeght | Oskar Reinhart | Dominique de Menil | Agnew's | Berthe Weill | Samuel Courtauld | Eduardo Costantini | Lord Leverhulme | Ivan Morozov"
      roles:
        seller: "who parted with it"
        buyer: "who acquired it"
    medium:
      aliases: ["technique", "material"]
      descriptions: ["what a work is made with", "the materials line of the entry"]
      values: "oil | watercolour | gouache | bronze | charcoal | tempera | pastel | ink | stoneware | acrylic | marble | woodblock | lacquer | red chalk | graphite | terracotta | drypoint | enamel | mixed media | porcelain | alabaster | silverpoint"
    attribution:
      aliases: ["authorship qualifier", "cataloguing term"]
      descriptions: ["phrase saying how close a work is to the artist", "the degree of certainty about authorship"]
      closed: true
      values: "attributed to | circle of | studio of | follower of | manner of | school of | workshop of"
    estimate:
      aliases: ["valuation", "expected price"]
      descriptions: ["sum a work is expected to fetch", "the money figure put on a lot"]
      pool: "money"
      values: "£80,000 | $1.2 million | €45,000 | HK$6m | CHF 300,000 | R2 million | £900 | $18,500 | 12 crore | DKK 750,000 | €3m | A$220,000 | 5,000 guineas | $60k"
  intents:
    research_provenance:
      description: "trace who owned a work"
      templates: |
        Can we prove that {former_owner} ever owned {artwork}?
        {former_owner.seller} sold it to {former_owner.buyer} shortly before the war.
        There is a label from {former_owner} on the back of the stretcher.
        {former_owner.buyer} apparently bought {artwork} from {former_owner.seller} for {estimate}.
        Check the stolen art registers for anything by {artist}.
        There is a twelve-year gap that worries me.
        Did {former_owner} deal directly with {artist}?
        The family says that {artwork} has hung in their hall for three generations.
        Find the invoice showing that it passed to {former_owner.buyer} from {former_owner.seller}.
        Is a version in {medium} listed in the stock books of {former_owner}?
    write_entry:
      description: "prepare the catalogue text"
      templates: |
        Catalogue it as {attribution} {artist} until the committee has seen it.
        Write a short essay on {artwork} by {artist}.
        The entry should read {medium}, as the conservator has confirmed.
        I am not comfortable going further than {attribution} {artist}.
        Put {artwork} on the cover of the evening sale.
        Mention that {artist} rarely worked in {medium}.
        Would {attribution} be the safer wording here?
        We still need the dimensions without the frame.
        {artist}, {artwork}, {medium}, signed lower left
        Lead with the {former_owner} connection, since that is what will draw people in.
    set_estimate:
      description: "value a consignment"
      templates: |
        Is {estimate} too ambitious for a late {artist}?
        The consignor will not let {artwork} go for less than {estimate}.
        What have works in {medium} by {artist} made recently?
        If it is only {attribution} {artist}, I would say {estimate} at most.
        Lower the reserve to {estimate} and ring the vendor.
        A rival house has offered a guarantee of {estimate} on {artwork}.
        How much does having belonged to {former_owner} add?
        {artwork} failed to sell last time, so let's be cautious.
        I valued a similar {medium} at {estimate} in the spring.
        Pull the ten best results for {artist} from the rostrum books.

football_talent_scouting:
  entities:
    player:
      aliases: ["prospect", "footballer"]
      descriptions: ["footballer being watched", "name of the talent in the report"]
      values: "Takefusa Kubo | Mohammed Kudus | Khvicha Kvaratskhelia | Linda Caicedo | Arda Güler | Endrick | Benjamin Šeško | Lamine Camara | Barbra Banda | Kendry Páez | Abdukodir Khusanov | Orri Óskarsson | Lee Kang-in | Salma Paralluelo | Evan Ferguson | Nestory Irankunda | Bilal El Khannouss | Antonio Nusa | Melchie Dumornay | Gift Orban | Jorrel Hato | Mousa Al-Tamari"
    club:
      aliases: ["team", "side"]
      descriptions: ["football club", "the side a player turns out for or may join"]
      values: "Independiente del Valle | FC Nordsjælland | Génération Foot | Dinamo Zagreb | ASEC Mimosas | Kawasaki Frontale | Bodø/Glimt | Vélez Sarsfield | KRC Genk | Mamelodi Sundowns | Pakhtakor | Benfica | Shamrock Rovers | Pachuca | Red Bull Salzburg | Al Ahly | Defensor Sporting | Lech Poznań | Brentford | Pohang Steelers | AZ Alkmaar | Saint-Étienne"
      roles:
        current: "the club the player is leaving"
        suitor: "the club that wants the player"
    competition:
      aliases: ["league", "tournament"]
      descriptions: ["league or cup", "where the matches being scouted are played"]
      values: "Eredivisie | Copa Libertadores | Allsvenskan | J1 League | Ligue 2 | AFCON | Ekstraklasa | Liga MX | Toulon Tournament | UEFA Youth League | Botola Pro | Serie B | NWSL | Copinha | Süper Lig | A-League | Veikkausliiga | COSAFA Cup | Primeira Liga | Gothia Cup | K League 2 | Scottish Championship"
    position:
      aliases: ["playing role", "spot"]
      descriptions: ["where on the pitch someone plays", "the job a player does in the formation"]
      closed: true
      values: "goalkeeper | keeper | centre-back | left-back | right-back | wing-back | midfielder | playmaker | winger | striker | forward"
    trait:
      aliases: ["quality", "attribute"]
      descriptions: ["adjective describing a player", "how the scout characterises someone's game"]
      values: "quick | two-footed | composed | raw | tenacious | lightweight | creative | tireless | reckless | agile | vocal | press-resistant | clinical | inconsistent | brave | explosive | selfish | elegant | strong | versatile | sluggish | disciplined"
    fee:
      aliases: ["transfer price", "valuation"]
      descriptions: ["price of a transfer", "how much a club would have to pay"]
      pool: "money"
      values: "€4m | £750,000 | $12 million | €300k | £18m | two million euros | €9.5m | $850,000 | £60,000 | €22 million | R$40m | €1.1m | £5 million | $3m"
  intents:
    file_report:
      description: "record observations of a player"
      templates: |
        I watched {player} last night and he looked very {trait}.
        The {position} at {club} is the best I have seen in the {competition} this season.
        Put down that {player} is {trait} but needs another year.
        She started as a {position} and moved inside after the break.
        The pitch was so bad that I learned nothing.
        Against {club}, {player} won nearly every duel.
        My first impression was {trait}, and the second half confirmed it.
        Attach my clips of {player} from the {competition}.
        I went to see the {position} and came away talking about {player}.
        {player} {club} {position}, follow up
    find_prospects:
      description: "search for players who fit a brief"
      templates: |
        We need a {trait} {position} for under {fee}.
        Who is the closest thing to {player} in the {competition}?
        Has {club} got anyone coming through the academy?
        Show me every {position} in the {competition} whose contract ends this summer.
        The manager keeps asking for somebody more {trait}.
        Could {player} cope with the pace of the {competition}?
        Leave out anyone who would need a work permit.
        What can we get for {fee} these days?
        I would like a shortlist to replace {player} at {position}.
        Which {club} graduates have been described as {trait}?
    track_transfer:
      description: "follow interest in a player"
      templates: |
        {club.suitor} have offered {club.current} {fee} for {player}.
        Would {club.current} let {player} go to {club.suitor} on loan?
        I hear the release clause is only {fee}.
        {player} is leaving {club.current}, and {club.suitor} are the favourites.
        Who represents {player} now?
        The agent says {club.suitor} will pay whatever {club.current} ask.
        Tell the sporting director that {fee} is too much for a reserve {position}.
        There were three scouts from {club} sitting behind me.
        If they drop out of the {competition}, the price should fall to {fee}.
        Take {player} off the list, as the medical went badly.

piano_competition_jury:
  entities:
    competitor:
      aliases: ["candidate", "pianist"]
      descriptions: ["musician taking part", "the entrant being marked"]
      pool: "person"
      values: "Yunchan Seo | Aimi Kobori | Dmytro Chorny | Eva Gevorgian | Jakub Kuszlak | Martín García Soler | Tianxu Lin | Leonora Armeni | Alim Beisenov | Nguyen Viet Anh | Szymon Nowak | Kate Lau | Lukas Geniušis | Mariam Beridze"
      roles:
        higher: "the one ranked above"
        lower: "the one ranked below"
    composer:
      aliases: ["written by", "composer name"]
      descriptions: ["person who wrote a piece", "whose music is on the programme"]
      values: "Chopin | Rachmaninoff | Clara Schumann | Ligeti | Albéniz | Takemitsu | Szymanowski | Ginastera | Florence Price | Scriabin | Villa-Lobos | Unsuk Chin | Janáček | Medtner | Grażyna Bacewicz | Domenico Scarlatti | Messiaen | Kapustin | Bartók | Sofia Gubaidulina | Fazıl Say | Čiurlionis"
    piece:
      aliases: ["work", "repertoire item"]
      descriptions: ["title of a composition", "what the entrant performs"]
      values: "Gaspard de la nuit | Ballade No. 4 | Islamey | Kreisleriana | Hammerklavier Sonata | Rain Tree Sketch | Danzas Argentinas | Pictures at an Exhibition | Mephisto Waltz | In the Mists | Vers la flamme | Goldberg Variations | L'isle joyeuse | Out of Doors | Sonata in B minor | Rudepoêma | Triana | Wanderer Fantasy | Étude Op. 25 No. 11 | Le Tombeau de Couperin | Métopes | The Devil's Staircase"
    criterion:
      aliases: ["aspect", "marking heading"]
      descriptions: ["aspect of playing being judged", "what the marks are given for"]
      values: "tone | phrasing | pedalling | rhythm | accuracy | voicing | dynamics | stage presence | articulation | structure | imagination | memory | balance | tempo | rubato | style | clarity | legato | stamina | originality | technique | sense of line"
    round:
      aliases: ["stage", "phase"]
      descriptions: ["stage of the contest", "how far along the contest is"]
      closed: true
      values: "preliminaries | first round | second round | quarter-final | semi-final | semis | final | finals"
    mark:
      aliases: ["score", "points"]
      descriptions: ["points awarded by a juror", "the number written on the ballot"]
      values: "23 | 18.5 | 9 out of 10 | 87 | 21/25 | seventeen | 7.75 | 94 | twenty | 12 | 8/10 | 76.5 | 24 points | six | 19 | 65 | full marks | 22.25 | 14 out of 20 | 81 | 9.2 | eleven"
  intents:
    enter_mark:
      description: "record a score or comment"
      templates: |
        Give {competitor} {mark} for {criterion}.
        I thought the {criterion} in {piece} was extraordinary.
        Please change my {round} mark for {competitor} to {mark}.
        The {composer} was rushed, so I cannot go above {mark}.
        Note that {competitor} lost the thread halfway through {piece}.
        I must abstain, because she studied with me.
        For {criterion} I have {mark}, though I may revisit it.
        Write that I have never heard {composer} played with such {criterion}.
        {competitor} deserves {mark} for {piece} alone.
        {competitor} {round} {mark}
    check_programme:
      description: "ask about repertoire and rules"
      templates: |
        What is {competitor} offering in the {round}?
        Is {piece} allowed if it was already on the audition video?
        Could you bring me the score of {piece} by {composer}?
        How many of them have chosen {composer} this year?
        The rules require a work by {composer} in the {round}, don't they?
        {competitor} wants to substitute {piece} at the last minute.
        Do we stop them when they run over time?
        Which edition of the {composer} is {competitor} using?
        Remind me how much weight {criterion} carries in the {round}.
        That makes four performances of {piece} before lunch.
    rank_candidates:
      description: "compare entrants and decide who advances"
      templates: |
        I would put {competitor.higher} ahead of {competitor.lower} on {criterion}.
        Is an average of {mark} enough to reach the {round}?
        {competitor.lower} finished just behind {competitor.higher}.
        Who should get the special prize for {composer}?
        The chair prefers {competitor.higher} to {competitor.lower}, mainly because of {piece}.
        We have two people tied on {mark} after the {round}.
        It would be a scandal if {competitor} missed the {round}.
        Sort them by {criterion} and drop the extreme votes.
        {competitor.lower} was good, but {competitor.higher} was better in the {composer}.
        Read me my notes on everyone who played {piece}.

embassy_protocol:
  entities:
    dignitary:
      aliases: ["guest", "official"]
      descriptions: ["name of a visiting official", "the person being received or written to"]
      pool: "person"
      values: "Retno Marsudi | Sergio Mattarella | Amina J. Mohammed | Penny Wong | Subrahmanyam Jaishankar | Naledi Pandor | Mauro Vieira | Yōko Kamikawa | Ayman Safadi | Baiba Braže | Alicia Bárcena | Espen Barth Eide | Louise Mushikiwabo | Battsetseg Batmunkh"
    rank:
      aliases: ["office", "diplomatic title"]
      descriptions: ["position an official holds", "the job title that decides precedence"]
      values: "ambassador | chargé d'affaires | consul general | high commissioner | foreign minister | defence attaché | first secretary | nuncio | special envoy | permanent representative | honorary consul | trade commissioner | speaker | chief of staff | governor | deputy head of mission | counsellor | state secretary | prime minister | mayor | cultural attaché | vice president"
    state:
      aliases: ["country", "nation"]
      descriptions: ["a sovereign country", "which nation is involved"]
      pool: "country"
      values: "Indonesia | Latvia | Jordan | Mongolia | Rwanda | Uruguay | Oman | Fiji | Norway | Kazakhstan | Botswana | Japan | Suriname | Bhutan"
      roles:
        sending: "the country the delegation comes from"
        host: "the country that receives it"
    organisation:
      aliases: ["international body", "forum"]
      descriptions: ["international organisation", "the multilateral body concerned"]
      values: "ASEAN | African Union | UNESCO | Mercosur | OSCE | Arctic Council | ECOWAS | Pacific Islands Forum | CARICOM | Council of Europe | WTO | Arab League | IAEA | Gulf Cooperation Council | SADC | Organization of American States | NATO | Mekong River Commission | OECD | Francophonie | BIMSTEC | International Seabed Authority"
    treaty:
      aliases: ["agreement", "convention"]
      descriptions: ["name of an international agreement", "the legal instrument being cited"]
      values: "Vienna Convention | Paris Agreement | Treaty of Tlatelolco | UNCLOS | Montreal Protocol | Rome Statute | Antarctic Treaty | Cotonou Agreement | Ottawa Treaty | CITES | Indus Waters Treaty | Minamata Convention | Treaty of Rarotonga | Dayton Accords | Nagoya Protocol | Schengen Agreement | Maputo Protocol | CPTPP | Svalbard Treaty | Convention on Cluster Munitions | Montreux Convention | Treaty of Amity and Cooperation"
    stance:
      aliases: ["position verb", "reaction"]
      descriptions: ["verb giving a government's attitude", "what the statement does about the matter"]
      values: "welcome | regret | condemn | support | oppose | endorse | reject | acknowledge | deplore | commend | question | reaffirm | applaud | contest | respect | recognise | denounce | back | accept | dispute | uphold | take note of"
  intents:
    plan_visit:
      description: "arrange an official visit"
      templates: |
        {dignitary} will lead the delegation from {state.sending} to {state.host}.
        Who is meeting the {rank} on arrival?
        {state.host} is receiving a trade mission from {state.sending} next month.
        Set up a courtesy call on {dignitary} in the margins of the {organisation} summit.
        The {rank} of {state} would like twenty minutes in private.
        We still have no interpreter for the lunch.
        What gift did {state.sending} bring on its last visit to {state.host}?
        The ceremony marking the anniversary of the {treaty} needs a bigger room.
        Please tell security that {dignitary} is travelling with the {rank}.
        {state} {rank} visit, draft programme
    draft_note:
      description: "write diplomatic correspondence"
      templates: |
        Draft a note verbale saying that we {stance} the decision of {organisation}.
        The capital wants us to {stance} the proposal from {state}.
        Remind them politely of their obligations under the {treaty}.
        Is it too strong to say that we {stance} the remarks by {dignitary}?
        Write to the {rank} congratulating {state} on joining the {treaty}.
        We {stance} the amendments to the {treaty}, and the cable should say so plainly.
        Prepare talking points for {dignitary} on reform of {organisation}.
        Can you make the second paragraph sound less like a threat?
        Find out whether {state} will {stance} the text before we circulate it.
        Thank {organisation} for its help with the evacuation.
    ask_protocol:
      description: "ask about precedence, forms and membership"
      templates: |
        How should I address {dignitary} in a letter?
        Does a {rank} sit to the right of the host?
        Has {state} ratified the {treaty} or only signed it?
        Where does the flag of {organisation} go in the line?
        Who holds the chair of {organisation} this year?
        I need to know whether the {treaty} gives a {rank} immunity.
        When did {dignitary} present credentials?
        Is {state} a full member of {organisation} or an observer?
        The new {rank} from {state.sending} has not yet been accepted by {state.host}, so may we invite her?
        Which language versions of the {treaty} are authentic?

bridge_inspection:
  entities:
    bridge:
      aliases: ["structure", "crossing"]
      descriptions: ["name of a bridge or viaduct", "the structure being inspected"]
      values: "Millau Viaduct | Forth Road Bridge | Øresund Bridge | Howrah Bridge | Akashi Kaikyō | Ponte 25 de Abril | Third Mainland Bridge | Tsing Ma | Erasmusbrug | Verrazzano-Narrows | Storebælt | Rio-Niterói Bridge | Bloukrans | Menai Suspension Bridge | Puente del Alamillo | Tasman Bridge | Padma Bridge | Köhlbrandbrücke | Pont de Normandie | Lions Gate | Đurđevića Tara | Mỹ Thuận Bridge"
    component:
      aliases: ["element", "member"]
      descriptions: ["part of a structure", "which bit of the bridge is affected"]
      values: "bearing | deck | abutment | parapet | expansion joint | pier | hanger | main cable | girder | wing wall | pylon | anchorage | cross beam | gusset plate | soffit | pile cap | drainage channel | handrail | arch rib | stay | diaphragm | tendon"
    defect:
      aliases: ["fault", "deterioration"]
      descriptions: ["kind of damage found", "what is wrong with the element"]
      values: "corrosion | spalling | cracking | scour | delamination | leakage | settlement | fatigue | pitting | efflorescence | buckling | impact damage | section loss | rust staining | honeycombing | misalignment | peeling paint | vibration | bulging | rot | ponding | exposed rebar"
    measurement:
      aliases: ["reading", "extent"]
      descriptions: ["measured size with its unit", "how big the inspector found it to be"]
      values: "0.3 mm | 12mm | 1.5 m | 4 inches | 40 cm | 0.05mm | two metres | 1/8 in | 85 mm | 3 ft | 2.2 mm | 600mm | half an inch | 7 cm | 0.9 m | 18 millimetres | 5mm | 1.25 in | ten centimetres | 33 mm | 0.6mm | 250 mm"
      roles:
        previous: "the earlier reading"
        latest: "the newest reading"
    severity:
      aliases: ["grade", "seriousness"]
      descriptions: ["how serious a finding is", "adjective grading the damage"]
      closed: true
      values: "negligible | minor | slight | moderate | significant | severe | critical"
    firm:
      aliases: ["consultant", "contractor"]
      descriptions: ["engineering company", "the practice that designs or carries out the work"]
      values: "Arup | COWI | Mott MacDonald | Freyssinet | Ramboll | AECOM | Nippon Koei | Sweco | Larsen & Toubro | WSP | Egis | Zutari | Dar Al-Handasah | VSL | Schlaich Bergermann Partner | Mageba | Aurecon | Obayashi | TYPSA | Modjeski and Masters | Arcadis | Hyundai E&C"
  intents:
    log_defect:
      description: "record an inspection finding"
      templates: |
        We found {severity} {defect} on the north {component} of {bridge}.
        The {defect} extends about {measurement} along the {component}.
        Please log {defect} under the second {component}, with the photos I just took.
        I could not reach the {component} because of the tide.
        {firm} called it {severity}, and having seen it I agree.
        The drone picked up some {defect} at {bridge} this morning.
        There is a gap of {measurement} beside the {component}.
        It started raining, so we have packed up for the day.
        Upgrade that last finding to {severity}.
        {bridge} {component} {defect} {measurement}
    compare_history:
      description: "compare with earlier inspections"
      templates: |
        It has grown from {measurement.previous} to {measurement.latest} since the last visit.
        When was {defect} first reported at {bridge}?
        Today I read {measurement.latest}, whereas {firm} recorded {measurement.previous}.
        Has the {component} on {bridge} ever been replaced?
        Show me all the {severity} items that are still open.
        Should I worry about {measurement.latest} if it was {measurement.previous} a year ago?
        Dig out the drawings that {firm} made for {bridge}.
        Do similar structures suffer from {defect} at this age?
        The old report does not even mention the {component}.
        Is {measurement} within tolerance for this type of {component}?
    plan_repair:
      description: "organise remedial work"
      templates: |
        Ask {firm} to price a new {component} for {bridge}.
        We need a weight limit on {bridge} until the {defect} is dealt with.
        Can the work be done without closing a lane?
        {firm} proposes cutting back {measurement} of concrete and recasting it.
        Anything {severity} has to be fixed before winter.
        Write a method statement for jacking up the {component}.
        Who treated the {defect} on {bridge} last time?
        I want an independent check from {firm} before we sign it off.
        The client thinks {severity} {defect} can wait, so help me explain the risk.
        Book rope access with {firm} for the next night closure.

nurse_shift_handover:
  entities:
    patient:
      aliases: ["patient name", "inpatient"]
      descriptions: ["person being cared for", "whose chart the note belongs to"]
      pool: "person"
      values: "Mrs Adeyemi | Mr Kowalczyk | Fatima Zahra | Hemi Parata | Doris Whitlock | Mr. Tran | Giuseppe Rizzo | Ms Haddad | Baljit Kaur | Olav Myhre | Consuelo Ríos | Mrs O'Rourke | Tesfaye Bekele | Jin-woo Park"
    nurse:
      aliases: ["staff member", "colleague"]
      descriptions: ["nurse on duty", "which colleague is responsible"]
      pool: "first_name"
      values: "Blessing | Marisol | Jomon | Siobhan | Tendai | Agnieszka | Rhea | Noor | Kofi | Lakshmi | Mele | Ionut | Chidi | Hannah"
      roles:
        outgoing: "the nurse going off shift"
        incoming: "the nurse coming on"
    diagnosis:
      aliases: ["condition", "reason for admission"]
      descriptions: ["illness a patient has", "what they were admitted with"]
      values: "pneumonia | sepsis | heart failure | cellulitis | COPD | diabetic ketoacidosis | pancreatitis | atrial fibrillation | Guillain-Barré syndrome | dengue | Crohn's disease | pyelonephritis | delirium | sickle cell crisis | malaria | acute kidney injury | Parkinson's | diverticulitis | endocarditis | myasthenia gravis | pulmonary embolism | Addison's disease"
    device:
      aliases: ["equipment", "pump or monitor"]
      descriptions: ["make of medical equipment", "the branded machine in use at the bedside"]
      values: "Alaris GP | Baxter Sigma Spectrum | Infusomat Space | Philips IntelliVue | Dräger Evita | Airvo 2 | Bair Hugger | Kangaroo ePump | Masimo Radical-7 | Accu-Chek Inform II | Hamilton C1 | Mindray BeneVision | Flowtron | Dinamap | Terumo TE-171 | ResMed Lumis | Thopaz | CADD-Solis | Nihon Kohden Life Scope | Agilia | Welch Allyn Connex | Prismaflex"
    presentation:
      aliases: ["state", "how they seem"]
      descriptions: ["adjective for how a patient appears", "the nurse's impression at the bedside"]
      values: "drowsy | settled | confused | breathless | comfortable | agitated | alert | clammy | nauseous | pale | unsteady | tearful | feverish | cheerful | restless | dizzy | withdrawn | stable | flushed | lethargic | pain-free | anxious"
    care_task:
      aliases: ["nursing task", "job"]
      descriptions: ["routine piece of nursing care", "the job that is due or done"]
      values: "dressing change | obs | bladder scan | bed bath | blood cultures | mouth care | ECG | fluid chart | repositioning | catheter care | falls assessment | skin check | weigh-in | drug round | cannula flush | discharge paperwork | wound swab | glucose check | suctioning | stoma care | pain review | suture removal"
  intents:
    give_handover:
      description: "pass patients to the next shift"
      templates: |
        {nurse.outgoing} is handing {patient} over to {nurse.incoming}.
        {patient} came in with {diagnosis} and has been {presentation} all night.
        Tell {nurse.incoming} that {nurse.outgoing} did not get to the {care_task}.
        The lady with {diagnosis} is still on the {device}.
        Summarise the last twelve hours for {patient}.
        It has been a quiet night, for once.
        {nurse.incoming} takes the side rooms when {nurse.outgoing} goes home.
        Add that the doctors now suspect {diagnosis}.
        Who is looking after {patient} while {nurse} is on her break?
        {patient} {diagnosis}, {presentation}, family aware
    chart_note:
      description: "document care or a change in condition"
      templates: |
        Record that I finished the {care_task} for {patient}.
        {patient} seems more {presentation} than at lunchtime.
        He declined the {care_task} and said he felt {presentation}.
        {nurse} found her {presentation} and called the registrar.
        We started {patient} on the {device} after the ward round.
        Sorry, that last entry was meant for {patient}.
        Please note a history of {diagnosis}, according to the daughter.
        The {device} kept alarming during the {care_task}.
        She is {presentation} now and has managed some toast.
        {nurse} witnessed the {care_task} and will countersign.
    organise_tasks:
      description: "plan work and equipment for the shift"
      templates: |
        Remind me about the {care_task} for {patient} after visiting hours.
        Is there a spare {device} anywhere on this floor?
        Ask {nurse} to do the {care_task} in the end bay.
        What is still outstanding before I leave?
        Has {nurse} been trained on the {device}?
        Pull up our care plan for {diagnosis}.
        Anyone who is {presentation} should be moved nearer the desk.
        Send the {device} back to the workshop, because the battery will not hold.
        How often is the {care_task} due for someone with {diagnosis}?
        We have an admission coming with {diagnosis}, so get the {device} ready.

book_rights_sales:
  entities:
    book:
      aliases: ["title", "work"]
      descriptions: ["title of a book under contract", "the work whose rights are being traded"]
      pool: "title"
      values: "The Vegetarian | Tomb of Sand | Drive Your Plow | Celestial Bodies | Half of a Yellow Sun | Time Shelter | Convenience Store Woman | Hurricane Season | The Eighth Life | Minor Detail | Beauty Is a Wound | At Night All Blood Is Black | Kintu | The Door | Fever Dream | Frankenstein in Baghdad"
    author:
      aliases: ["writer", "client"]
      descriptions: ["person who wrote the book", "the writer whom the contract is with"]
      values: "Han Kang | Geetanjali Shree | Olga Tokarczuk | Jokha Alharthi | Georgi Gospodinov | Sayaka Murata | Fernanda Melchor | Nino Haratischwili | Eka Kurniawan | David Diop | Jennifer Nansubuga Makumbi | Magda Szabó | Samanta Schweblin | Mia Couto | Sjón | Tsitsi Dangarembga | Yan Lianke | Jon Fosse | Alexis Wright | Itamar Vieira Junior | Perumal Murugan | Maryse Condé"
    publisher:
      aliases: ["house", "imprint"]
      descriptions: ["publishing company", "the house on one side of a deal"]
      values: "Gallimard | Suhrkamp | Anagrama | Companhia das Letras | Fitzcarraldo Editions | Shinchosha | Feltrinelli | Cassava Republic | Graywolf Press | De Bezige Bij | Norstedts | Munhakdongne | Seagull Books | Actes Sud | Faber & Faber | Dar al-Saqi | Sexto Piso | Wydawnictwo Czarne | Text Publishing | Can Yayınları | Gramedia | And Other Stories"
      roles:
        licensor: "the house selling the rights"
        licensee: "the house buying them"
    right:
      aliases: ["format", "subsidiary right"]
      descriptions: ["kind of right being licensed", "the use that a licence covers"]
      values: "audio | film | translation | paperback | ebook | serial | large print | stage | television | graphic novel | radio | book club | hardback | anthology | merchandising | braille | podcast | reprint | abridgement | digital | theme park | video game"
    deal_state:
      aliases: ["negotiation status", "availability"]
      descriptions: ["where a set of rights stands", "word for whether they can still be had"]
      closed: true
      values: "available | sold | optioned | reverted | expired | under offer | reserved | pre-empted"
    language:
      aliases: ["edition language", "target language"]
      descriptions: ["language of an edition", "what the book would be translated into"]
      pool: "language"
      values: "Catalan | Korean | Turkish | Finnish | Tamil | Hebrew | Vietnamese | Slovene | Arabic | Greek | Amharic | Basque | Thai | Lithuanian"
    advance:
      aliases: ["offer", "guarantee"]
      descriptions: ["money paid up front", "the sum offered against royalties"]
      pool: "money"
      values: "€3,000 | $25,000 | £1,500 | €800 | ¥600,000 | $120k | £40,000 | €12,500 | five thousand euros | $2,200 | SEK 90,000 | £7k | €65,000 | $900"
  intents:
    check_rights:
      description: "see who holds which rights"
      templates: |
        Are the {right} rights to {book} still {deal_state}?
        Who publishes {author} in {language}?
        I thought {publisher} had let {book} go out of print.
        List everything by {author} that is marked {deal_state}.
        A producer rang to ask about {right} rights in {book}.
        Does our contract with {publisher} include {right}?
        When does the {language} licence for {book} run out?
        I can't find the signed copy anywhere.
        The database says {deal_state}, but the agent for {author} disagrees.
        {book} {language} {right} status
    record_offer:
      description: "log a bid or a deal"
      templates: |
        {publisher.licensee} has offered {advance} for {book} in {language}.
        {publisher.licensor} has licensed the new {author} to {publisher.licensee}.
        Go back to {publisher} and say we were hoping for {advance}.
        Set {right} to {deal_state} now that {author} has agreed.
        {publisher.licensee} bought it from {publisher.licensor} for {advance}.
        They will go up to {advance} if we throw in {right}.
        Best bids are due by noon on the last day of the fair.
        Let {author} know that there will be a {language} edition.
        Draw up terms under which {publisher.licensor} grants {right} rights to {publisher.licensee}.
        Has {book} earned out its {advance} yet?
    submit_title:
      description: "pitch a book to other houses"
      templates: |
        Send the manuscript of {book} to {publisher}.
        Which {language} editors would enjoy {author}?
        Write a pitch for {book} that mentions the prize shortlist.
        {publisher} passed on {author} last time, but they have a new editor.
        Is there a grant for a sample in {language}?
        Put {book} by {author} at the front of the autumn guide.
        I have half an hour with {publisher}, so what should I show them?
        Make it clear that {right} is already {deal_state}.
        Chase everyone who is still reading {book}.
        The scout for {publisher} wants an early look at the next {author}.

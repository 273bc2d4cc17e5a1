equity_research_notes:
  entities:
    company:
      aliases: ["issuer", "covered stock"]
      descriptions: ["listed company under analysis", "the business the analyst is writing about"]
      pool: "company"
      values: "Novo Nordisk | TSMC | MercadoLibre | Safaricom | Reliance Industries | Naspers | Inditex | Keyence | Vale | Saudi Aramco | Atlas Copco | Grupo Bimbo | Dangote Cement | SK Hynix | Wesfarmers | Jollibee | Kaspi.kz | Orlen"
      roles:
        acquirer: "the company making the bid"
        target: "the company being bought"
    executive:
      aliases: ["manager", "company officer"]
      descriptions: ["senior manager of a company", "who spoke for the business"]
      values: "Lisa Su | Satya Nadella | Ana Botín | Mukesh Ambani | Akio Toyoda | Marcos Galperin | Mary Barra | C.C. Wei | Belén Garijo | Peter Ndegwa | Amin Nasser | Shemara Wikramanayake | Christophe Fouquet | Masayoshi Son | Roland Busch | Ralph Mupita | Leena Nair | David Vélez | Tan Su Shan | Catherine MacGregor | Börje Ekholm | Aliko Dangote"
    metric:
      aliases: ["line item", "financial measure"]
      descriptions: ["measure of business performance", "which number in the accounts is meant"]
      values: "revenue | gross margin | free cash flow | EBITDA | net debt | capex | earnings per share | order intake | churn | inventory | operating profit | like-for-like sales | dividend | working capital | return on equity | backlog | headcount | market share | interest cover | subscriber growth | book value | unit costs"
    period:
      aliases: ["reporting period", "quarter"]
      descriptions: ["financial period", "the stretch of time the accounts cover"]
      values: "Q1 | Q3 2024 | FY25 | H1 | fourth quarter | 2H23 | full year | FY2026 | 1Q25 | second half | March quarter | fiscal 2022 | Q2 | last twelve months | H2 2025 | first nine months | 4Q | CY24 | interim period | third quarter | FY 23/24 | year to date"
    rating:
      aliases: ["recommendation", "call"]
      descriptions: ["analyst's advice on a share", "the stance printed at the top of the note"]
      closed: true
      values: "buy | hold | sell | overweight | underweight | neutral | outperform | underperform"
      roles:
        old: "the previous recommendation"
        new: "the recommendation from now on"
    exchange:
      aliases: ["listing venue", "bourse"]
      descriptions: ["stock exchange", "the market on which shares are listed"]
      values: "Nasdaq | Euronext Paris | B3 | JSE | Tadawul | ASX | Bursa Malaysia | NYSE | Borsa Italiana | HKEX | Oslo Børs | SIX Swiss Exchange | Borsa Istanbul | TSX | Xetra | Nairobi Securities Exchange | SGX | Bolsa de Santiago | LSE | Wiener Börse | KOSDAQ | Tokyo Stock Exchange"
  intents:
    update_model:
      description: "work on forecasts and figures"
      templates: |
        Put the {period} {metric} for {company} into my model.
        Why is our {metric} so far above consensus?
        {executive} guided to lower {metric} for {period}.
        Show me how {company} compares with its peers on {exchange}.
        The balance sheet no longer balances and I can't see why.
        What happens to {metric} if {company.acquirer} buys {company.target}?
        They have restated {period}, so the history needs redoing.
        Screen {exchange} for companies with improving {metric}.
        Roll the {company} valuation forward to {period}.
        {company} {period} {metric}
    review_call:
      description: "go over what management said"
      templates: |
        What did {executive} say about {metric}?
        Summarise the {period} call from {company}.
        Did {executive} rule out a second listing on {exchange}?
        Prepare five questions for my meeting with {executive}.
        {company.target} has rejected the approach from {company.acquirer}, so what reason was given?
        I thought {executive} sounded less confident than in {period}.
        Has {company} filed its results with {exchange} yet?
        Find the passage where {executive} is asked about succession.
        How does {company.acquirer} plan to pay for {company.target}?
        Count how often {metric} came up in the questions.
    publish_note:
      description: "issue research or change a recommendation"
      templates: |
        We are moving {company} from {rating.old} to {rating.new}.
        Start coverage of {company} at {rating}.
        Go to {rating.new} from {rating.old} on the strength of {metric}.
        The note must be out before {exchange} opens.
        Has compliance cleared it?
        I am staying at {rating} until we see the {period} numbers.
        Write a paragraph on what the departure of {executive} would mean.
        Clients will ask why it is {rating.new} today when it was {rating.old} last week.
        Mention that {company} is leaving {exchange}.
        List my {rating} calls and how they have performed.

speechwriting_desk:
  entities:
    principal:
      aliases: ["speaker", "boss"]
      descriptions: ["person who will deliver the speech", "who the words are being written for"]
      pool: "person"
      values: "Minister Okonkwo | Mayor Hidalgo | Dr Tedros | Senator Duckworth | Ursula Lindgren | Governor Rao | Mariana Costa | Chancellor Weber | Dame Cindy Kiro | Tharman | Professor Abe | Lord Patel | Halla Tómasdóttir | Commissioner Diallo"
    venue:
      aliases: ["hall", "location"]
      descriptions: ["place where a speech is given", "the building or room for the occasion"]
      values: "Guildhall | Chatham House | Palais des Nations | Vigyan Bhavan | Finlandia Hall | Kenyatta International Convention Centre | Sorbonne | Paulskirche | Faneuil Hall | Teatro Colón | Te Papa | Dublin Castle | Bibliotheca Alexandrina | Hofburg | National Press Club | Marina Bay Sands | Harpa | Constitution Hill | Palacio de Bellas Artes | Ridderzaal | Oxford Union | Tokyo International Forum"
    audience:
      aliases: ["listeners", "crowd"]
      descriptions: ["group of people being addressed", "who will be in the room"]
      values: "graduates | veterans | farmers | investors | teachers | nurses | shareholders | new citizens | apprentices | diplomats | volunteers | scientists | schoolchildren | union delegates | donors | firefighters | small business owners | pensioners | engineers | bereaved families | athletes | party members"
    tone:
      aliases: ["mood", "register"]
      descriptions: ["how a speech should sound", "adjective for the feeling to aim for"]
      values: "hopeful | solemn | witty | defiant | humble | warm | urgent | formal | plain | rousing | conciliatory | personal | upbeat | sober | grateful | blunt | reflective | light-hearted | reassuring | apologetic | proud | statesmanlike"
    quoted_figure:
      aliases: ["source of quotation", "authority"]
      descriptions: ["famous person being quoted", "whose words the speech borrows"]
      values: "Nelson Mandela | Maya Angelou | Seneca | Rumi | Confucius | Simón Bolívar | Hannah Arendt | Kofi Annan | Marie Curie | Ibn Khaldun | James Baldwin | Dag Hammarskjöld | Pablo Neruda | B. R. Ambedkar | Eleanor Roosevelt | Kahlil Gibran | Julius Nyerere | Bashō | Simone Weil | José Martí | Whina Cooper | Goethe"
    length:
      aliases: ["running time", "slot"]
      descriptions: ["how long a speech should last", "the time allowed at the lectern"]
      pool: "duration"
      values: "five minutes | 12 minutes | half an hour | 90 seconds | twenty minutes | 8 mins | three minutes | 45 minutes | a quarter of an hour | seven minutes | 2 min | an hour | 18 minutes | ten mins"
  intents:
    draft_speech:
      description: "write a new speech"
      templates: |
        {principal} is addressing {audience} at {venue} and needs a first draft.
        Write {length} of {tone} remarks for {audience}.
        What did we promise the {audience} last time?
        I need an opening that mentions the history of {venue}.
        {principal} wants it to be {tone} and has given me nothing else to go on.
        We have been given {length} at {venue}, including questions.
        I have been staring at a blank page all morning.
        Outline three things that {audience} would want to hear from {principal}.
        Prepare a short toast for the dinner at {venue}.
        {principal} {venue} {length}, {tone}
    revise_speech:
      description: "edit an existing draft"
      templates: |
        Cut it to {length} without losing the ending.
        Can you make the middle section more {tone}?
        {principal} would never use a word like that.
        Will the joke go down badly with {audience}?
        The event has moved to {venue}, so fix the greeting.
        It runs to {length} at the speed {principal} reads.
        Take out the {quoted_figure} passage, because it slows everything down.
        After today's news we have to sound {tone}.
        Mark the pauses for the autocue.
        The echo at {venue} is dreadful, so shorten the sentences.
    find_quotation:
      description: "find or check a line to quote"
      templates: |
        Find me something {tone} from {quoted_figure}.
        Has {principal} quoted {quoted_figure} before?
        Would {audience} know who {quoted_figure} was?
        I seem to remember that {quoted_figure} once spoke at {venue}.
        Check the exact wording of the {quoted_figure} line.
        Is there a proverb that would suit {audience}?
        {principal} would like to close with {quoted_figure}.
        Which translation of {quoted_figure} reads best aloud?
        With only {length}, is there room for {quoted_figure} at all?
        Give me a {tone} story to lead into the quotation.

museum_registrar_loans:
  entities:
    museum:
      aliases: ["institution", "gallery"]
      descriptions: ["museum taking part in a loan", "the institution at either end of the journey"]
      values: "Rijksmuseum | Museo del Prado | Zeitz MOCAA | Tokyo National Museum | MASP | Louvre Abu Dhabi | Uffizi | Ateneum | Art Institute of Chicago | Museo del Oro | National Palace Museum | Benaki Museum | Ashmolean | Mauritshuis | Kunsthistorisches Museum | M+ | Musée des Civilisations Noires | Pera Museum | NGV | Salar Jung Museum | Kumu | Museo de Arte de Lima"
      roles:
        lender: "the museum that owns the object"
        borrower: "the museum that will show it"
    object_title:
      aliases: ["work", "object"]
      descriptions: ["name of a work in a collection", "the piece being lent"]
      values: "The Milkmaid | Las Meninas | The Wounded Angel | Nighthawks | The Tortoise Trainer | Jadeite Cabbage | Muisca Raft | The Goldfinch | Hunters in the Snow | Pine Trees | Alfred Jewel | Veiled Rebecca | The Two Fridas | Shearing the Rams | Wanderer above the Sea of Fog | Lady with an Ermine | Bird in Space | The Night Café | Ife Head | Judith Slaying Holofernes | Wind God and Thunder God | Woman with a Parasol"
    exhibition:
      aliases: ["show", "exhibition title"]
      descriptions: ["title of an exhibition", "the show that an object is wanted for"]
      values: "Light of the North | Gold and the Gods | When We See Us | Silk Roads | After Impressionism | Women of the Bauhaus | Africa & Byzantium | The World in a Room | Oceania | Surrealism Beyond Borders | Ink and Empire | Making Modernism | Afro-Atlantic Histories | A Taste for Blue | Painting the Night | Kingdoms of the Sun | In Praise of Shadows | Soul of a Nation | Faces Unseen | From Clay to Cloud | Late Rembrandt | Treasures of the Steppe"
    accession_no:
      aliases: ["inventory number", "object number"]
      descriptions: ["number identifying an object in a collection", "the code marked on the piece and its file"]
      values: "1942.51 | SK-A-2344 | P001174 | 2003.118.4 | AN1836.135 | inv. 605 | GG 1838 | E.412-1951 | RF 1977-12 | A-10471 | M.2019.7 | O11373 | 1890 n.1567 | T07496 | NM 7015 | 64.165.2a | FA 220 | W.34-1980 | K 3391 | 2021/88 | B 9043 | OA 10927"
    requirement:
      aliases: ["loan condition", "provision"]
      descriptions: ["thing a lender insists on", "a safeguard written into the agreement"]
      values: "courier | climate case | police escort | low lighting | glazing | barrier | alarm | double crate | humidity log | night guard | silica gel | plinth | photography ban | state indemnity | acclimatisation period | seismic mount | condition report | air-ride truck | immunity from seizure | security screws | UV filter | pest quarantine"
    decision:
      aliases: ["loan status", "answer"]
      descriptions: ["outcome of a loan request", "word for where the request stands"]
      closed: true
      values: "approved | declined | deferred | cancelled | extended | agreed | on hold | recalled"
  intents:
    request_loan:
      description: "ask for or decide on a loan"
      templates: |
        {museum.borrower} would like to borrow {object_title} from {museum.lender}.
        Write to {museum} asking for {accession_no} for {exhibition}.
        The trustees have {decision} the loan of {object_title}.
        Will {museum.lender} lend anything to {museum.borrower} after last time?
        Which requests for {exhibition} are still unanswered?
        Mark {accession_no} as {decision} and tell the curator.
        We need at least a year's notice for anything going abroad.
        Is {object_title} already promised to {exhibition}?
        I have just heard from {museum} that it was {decision}.
        {exhibition} {accession_no} {decision}
    set_conditions:
      description: "agree the terms of a loan"
      templates: |
        {museum} insists on a {requirement} for {object_title}.
        Who pays for the {requirement}?
        Add the {requirement} to the agreement for {accession_no}.
        The loan was {decision} because of the {requirement}.
        Has {museum} sent its facilities report?
        The designer of {exhibition} is unhappy about the {requirement}.
        What is the insurance value of {object_title} now?
        Could we waive the {requirement}, since {museum} is just down the road?
        The credit line for {accession_no} is wrong in the {exhibition} catalogue.
        Our conservator will not let it travel without the {requirement}.
    track_object:
      description: "follow an object's movements"
      templates: |
        Where is {accession_no} at the moment?
        {object_title} left {museum.lender} this morning and reaches {museum.borrower} tomorrow.
        When does {exhibition} come down?
        The crate is too tall for the goods lift.
        Record that {object_title} arrived at {museum} with no change in condition.
        {museum.borrower} has to return {accession_no} to {museum.lender} by the spring.
        After us, {exhibition} tours to {museum}.
        What shall we put in the gap left by {object_title}?
        The label on the packing case reads {accession_no}, which is not on my list.
        Confirm the {requirement} before {object_title} is unloaded.

ship_surveyor_reports:
  entities:
    vessel:
      aliases: ["ship", "ship name"]
      descriptions: ["name of a ship", "the vessel being surveyed"]
      values: "Ever Given | Emma Maersk | Polarstern | Berge Stahl | MSC Gülsün | Stena Hollandica | Nordic Orion | Aranui 5 | Sir David Attenborough | Yara Birkeland | CMA CGM Jacques Saadé | Pioneering Spirit | Mozah | Vale Brasil | Höegh Aurora | Spirit of Tasmania | S.A. Agulhas II | Suiso Frontier | Sagar Nidhi | HMM Algeciras | Statsraad Lehmkuhl | Pride of Hull"
    port:
      aliases: ["harbour", "port of call"]
      descriptions: ["port where a ship can be attended", "where the vessel is or will be"]
      values: "Rotterdam | Busan | Santos | Durban | Piraeus | Jebel Ali | Tanjung Pelepas | Valparaíso | Gdynia | Mombasa | Ningbo | Nhava Sheva | Tauranga | Algeciras | Callao | Klaipėda | Port Hedland | Tema | Hai Phong | Sohar | Prince Rupert | Constanța"
      roles:
        last: "the port she sailed from"
        next: "the port she is bound for"
    shipyard:
      aliases: ["yard", "builder"]
      descriptions: ["company that builds or repairs ships", "the yard doing the work"]
      values: "Hyundai Heavy Industries | Damen | Fincantieri | Meyer Werft | Imabari | Cochin Shipyard | Remontowa | Harland & Wolff | Lisnave | Navantia | Hudong-Zhonghua | Seatrium | Drydocks World | Chantiers de l'Atlantique | Ulstein Verft | Austal | Tsuneishi | ASMAR | Besiktas Shipyard | Hanwha Ocean | Colombo Dockyard | Viktor Lenac"
    ship_part:
      aliases: ["equipment", "item surveyed"]
      descriptions: ["part of a ship", "what the surveyor examined on board"]
      values: "rudder | propeller | ballast tank | hatch cover | lifeboat | windlass | boiler | fire pump | steering gear | bulkhead | anchor chain | stern tube | emergency generator | bow thruster | keel | radar | gangway | crankshaft | sea chest | bilge alarm | deck crane | shell plating"
    finding:
      aliases: ["state", "observed condition"]
      descriptions: ["word for the state of an item", "how the surveyor found it"]
      values: "seized | corroded | cracked | leaking | satisfactory | bent | worn | missing | dented | inoperative | wasted | fouled | loose | overheating | sound | blocked | buckled | out of date | holed | noisy | serviceable | badly pitted"
    survey_type:
      aliases: ["inspection kind", "survey"]
      descriptions: ["kind of survey", "which of the periodic or one-off inspections it is"]
      closed: true
      values: "annual | intermediate | special | docking | pre-purchase | damage | on-hire | off-hire | renewal"
  intents:
    book_attendance:
      description: "arrange to attend a ship"
      templates: |
        {vessel} is due for her {survey_type} survey when she reaches {port}.
        She left {port.last} on Sunday and is heading for {port.next}.
        Do we have anybody in {port} who could board {vessel}?
        The owners want the {survey_type} survey done at {shipyard}.
        If the {ship_part} is not ready, there is no point in my coming.
        Book a launch, because she will be at anchor.
        {vessel} arrives in {port.next} from {port.last} around dawn.
        Can the {survey_type} inspection be postponed by a month?
        Ask the agent in {port} to arrange divers for the {ship_part}.
        {vessel} {port} {survey_type}
    record_finding:
      description: "note the results of an inspection"
      templates: |
        The {ship_part} on {vessel} was found {finding}.
        According to the chief engineer, it has been {finding} since {port}.
        I tested the {ship_part} twice and would describe it as {finding}.
        Was the {ship_part} mentioned at the last {survey_type} survey?
        The plate on the bridge says she was built by {shipyard}.
        The crew were helpful and the logbooks were in order.
        {vessel} was detained in {port} over a {finding} {ship_part}.
        Correct my note on the {ship_part} to read {finding}.
        Do her sister ships from {shipyard} have the same problem?
        Finish the {survey_type} report on {vessel} and attach the thickness readings.
    follow_repairs:
      description: "oversee repair work"
      templates: |
        Has {shipyard} finished with the {ship_part}?
        She may make one voyage from {port.last} to {port.next} for repairs.
        Get a quotation from {shipyard} for docking {vessel}.
        I will not sign while the {ship_part} is still {finding}.
        Are the welders at {shipyard} approved for this steel?
        The new {ship_part} is being shipped to {port}.
        Tell the underwriters that {vessel} will be out of service for weeks.
        {shipyard} has no free dock until after the holidays.
        Anything marked {finding} must be renewed before she sails.
        Lift the restriction on {vessel} once the sea trial is over.

election_observer_mission:
  entities:
    district:
      aliases: ["constituency", "area"]
      descriptions: ["electoral area", "the part of the country being observed"]
      values: "Kisumu Central | Gagauzia | Ashanti | Jaffna | Oaxaca | Kvemo Kartli | Mzimba North | Arequipa | Banja Luka | Khövsgöl | Sylhet | Kano Municipal | Baucau | Shkodër | Alta Verapaz | Bo | Osh | Lofa County | Sfax | Malaita | Syunik | Copperbelt"
      roles:
        old: "where a team was posted before"
        new: "where it is being sent"
    party:
      aliases: ["political party", "list"]
      descriptions: ["name of a political party", "the organisation fielding candidates"]
      values: "African National Congress | Morena | Fretilin | Georgian Dream | New Patriotic Party | Frente Amplio | Aam Aadmi Party | Fianna Fáil | Pheu Thai | Movimiento Semilla | Ennahda | Civil Contract | UPND | PASTEF | Vetëvendosje | Akbayan | Golkar | Social Democrats | Orange Democratic Movement | Nepali Congress | Partido Colorado | Pangu Pati"
    observer:
      aliases: ["monitor", "team member"]
      descriptions: ["member of the observation mission", "who witnessed or reported something"]
      pool: "person"
      values: "Tana de Zulu | Eoghan Murray | Aminata Touré | Jillian Stirk | Nacho Sánchez | Meri Kapanen | Goodluck Eze | Urszula Gacka | Ravi Perera | Corien Jonk | Isabel Santos | Dritan Hoxha | Aigul Sadykova | Thabo Molefe"
    station_code:
      aliases: ["polling station", "precinct number"]
      descriptions: ["code of a polling place", "the number posted at the station door"]
      values: "PS 0412 | 17/033 | A-118 | 092B | PEC 44 | 3301-02 | KSM-207 | No. 65 | 14-07-009 | TPS 021 | mesa 5580 | C0917 | BV 12 | 808 | W3-P14 | 22/B/6 | MZ-1140 | 0076 | ED 39 | S-502 | 61.18 | unit 004"
    irregularity:
      aliases: ["incident", "problem"]
      descriptions: ["kind of problem at an election", "what went wrong with the process"]
      values: "late opening | ballot stuffing | intimidation | vote buying | family voting | broken seals | missing ink | overcrowding | campaigning | multiple voting | power cuts | long queues | proxy voting | unsigned forms | lack of secrecy | ballot shortages | obstruction | scanner failures | violence | pre-marked ballots | poor access | arithmetic errors"
    assessment:
      aliases: ["overall rating", "evaluation"]
      descriptions: ["adjective judging the conduct of a poll", "how the process struck the observers"]
      values: "calm | orderly | tense | chaotic | transparent | peaceful | flawed | credible | slow | efficient | competitive | disorganised | fair | professional | hostile | festive | inclusive | opaque | smooth | confused | well run | subdued"
  intents:
    report_observation:
      description: "report what was seen at a polling place"
      templates: |
        We saw {irregularity} at {station_code} in {district}.
        {observer} describes the count as {assessment}.
        An agent of {party} has complained to us about {irregularity}.
        Things at {station_code} were {assessment} until the doors closed.
        I did not witness the {irregularity} myself, but {observer} did.
        Nobody from {party} was present at {station_code}.
        They have just started unfolding the papers.
        The {party} rally in {district} was large and {assessment}.
        Attach my photograph of the results sheet to {station_code}.
        {district} {station_code} {irregularity}
    deploy_teams:
      description: "assign and contact observers"
      templates: |
        Move {observer} from {district.old} to {district.new}.
        Has anyone visited {station_code} yet?
        {district.new} is short of people, so take a team out of {district.old}.
        {observer} has not checked in since leaving {district}.
        Arrange a meeting with the local office of {party}.
        Our driver says the bridge is out.
        Send {observer} to {station_code} to look into reports of {irregularity}.
        Is {district} {assessment} enough for us to stay overnight?
        After finishing in {district.old}, {observer} should go on to {district.new}.
        Who is covering the tally centre in {district}?
    draft_statement:
      description: "analyse reports and write conclusions"
      templates: |
        In how many stations did we record {irregularity}?
        The statement should call the vote {assessment} overall.
        Does the official total for {party} in {district} match our sample?
        Add a recommendation on preventing {irregularity}.
        How much airtime did {party} get on state television?
        {observer} thinks that {assessment} is the wrong word.
        We should note that {party} has gone to court over {station_code}.
        Was the {irregularity} confined to {district}?
        Summarise the forms from {district} before the press conference.
        Make clear that we take no view on the programme of {party}.

herbarium_curation:
  entities:
    taxon:
      aliases: ["species", "scientific name"]
      descriptions: ["scientific name of a plant", "what a specimen has been identified as"]
      values: "Protea cynaroides | Quercus robur | Adansonia grandidieri | Nepenthes rajah | Banksia serrata | Ginkgo biloba | Puya raimondii | Welwitschia mirabilis | Coffea stenophylla | Nothofagus pumilio | Meconopsis baileyi | Dracaena cinnabari | Carex nigra | Agathis australis | Victoria boliviana | Salvia rosmarinus | Vachellia tortilis | Shorea robusta | Drosera regia | Rhododendron arboreum | Solanum quitoense | Saxifraga oppositifolia"
      roles:
        old: "the name it was filed under"
        new: "the name it should now have"
    collector:
      aliases: ["botanist", "gathered by"]
      descriptions: ["person who gathered a specimen", "the name on the field label"]
      values: "Joseph Banks | Ynés Mexía | Richard Spruce | Janaki Ammal | Tomitaro Makino | Aimé Bonpland | Carl Thunberg | Jeanne Baret | George Forrest | Augustine Henry | Graziela Barroso | Ferdinand von Mueller | Nikolai Vavilov | Alwyn Gentry | Laurent Aké Assi | Wangari Njoroge | Agnes Chase | Nathaniel Wallich | Erik Ekman | Shiu-Ying Hu | Leonard Co | Elsie Esterhuysen"
    herbarium:
      aliases: ["institution", "collection"]
      descriptions: ["institution holding dried plants", "the garden or museum that keeps the sheets"]
      values: "Kew | Naturalis | Missouri Botanical Garden | Herbarium Bogoriense | Meise | Komarov Institute | Compton Herbarium | Jardin des Plantes | Kunming Institute of Botany | Real Jardín Botánico | Allan Herbarium | Field Museum | East African Herbarium | Singapore Botanic Gardens | INPA | Berlin-Dahlem | Harvard University Herbaria | Tsimbazaza | Instituto Darwinion | RBGE | Peradeniya | Uppsala Museum of Evolution"
    habitat:
      aliases: ["vegetation", "setting"]
      descriptions: ["kind of place where a plant grew", "the surroundings noted by the collector"]
      values: "cloud forest | salt marsh | scree | fynbos | riverbank | peat bog | savanna | sand dunes | mangrove | roadside | alpine meadow | limestone cliffs | páramo | oak woodland | rice paddy | desert wash | tundra | heath | lava field | swamp | bamboo thicket | pasture"
    plant_part:
      aliases: ["organ", "structure"]
      descriptions: ["part of a plant", "which piece of the specimen is meant"]
      closed: true
      values: "leaf | leaves | flower | flowers | fruit | seeds | bark | roots | stem | pollen | buds"
    barcode:
      aliases: ["sheet number", "specimen id"]
      descriptions: ["code of a mounted specimen", "the number on the sticker at the foot of the sheet"]
      values: "K000441207 | P00680413 | BM000951 | L.1763320 | MO-2291804 | E00318872 | NY 04410 | US 2877105 | BR0000087 | SING 0054 | G00301944 | NBG 18833 | B 10 0244 | LE 01017 | CHR 63920 | MA-747110 | F 1549022 | KUN 0481 | EA 00217 | W 1889-12 | S-G-4406 | MEL 2063"
  intents:
    enter_specimen:
      description: "transcribe or add a specimen"
      templates: |
        Sheet {barcode} is {taxon}, gathered by {collector}.
        The label says that it was growing in {habitat}.
        This one has {plant_part} but very little else.
        I think the handwriting on {barcode} belongs to {collector}.
        We have been given a duplicate of {taxon} by {herbarium}.
        Put {habitat} in the ecology field for {barcode}.
        Everything has to go through the freezer first.
        {collector} noted that the {plant_part} smelled of cloves.
        Is it odd to find {taxon} in {habitat}?
        {barcode} {taxon} {habitat}
    revise_name:
      description: "correct an identification"
      templates: |
        Redetermine {barcode} from {taxon.old} to {taxon.new}.
        Judging by the {plant_part}, this cannot be {taxon}.
        It is really {taxon.new}, although {collector} called it {taxon.old}.
        Is {taxon} still the accepted name?
        A visitor from {herbarium} has annotated {barcode}.
        Move everything under {taxon.old} into the folder for {taxon.new}.
        I need a key that works without {plant_part}.
        Could {barcode} be the type that {collector} described?
        The lowland form from {habitat} may be a separate species.
        Print a new slip and leave the old one in place.
    exchange_material:
      description: "borrow, lend or sample specimens"
      templates: |
        Ask {herbarium} to lend us its sheets of {taxon}.
        Did the {collector} collections go to {herbarium}?
        A student wants to remove some {plant_part} from {barcode} for sequencing.
        Our loan from {herbarium} is two years overdue.
        Send {herbarium} a scan instead of the original.
        Which permits do we need to post {plant_part} of {taxon} abroad?
        {herbarium} is looking for material from {habitat}.
        Nothing collected by {collector} may leave the building.
        Pack the spare {taxon} for exchange with {herbarium}.
        Make a list of what {collector} brought back from the {habitat}.

picture_desk_captions:
  entities:
    photographer:
      aliases: ["shot by", "credit"]
      descriptions: ["person who took a picture", "the name that goes in the credit line"]
      values: "Sebastião Salgado | Lynsey Addario | Raghu Rai | Graciela Iturbide | Malick Sidibé | Newsha Tavakolian | Daidō Moriyama | Ara Güler | Yasuyoshi Chiba | Zanele Muholi | Josef Koudelka | Shahidul Alam | Cristina García Rodero | Aïda Muluneh | Ragnar Axelsson | Hannah Reyes Morales | Don McCullin | Fan Ho | Evgeniy Maloletka | Dayanita Singh | James Barnor | Mads Nissen"
    picture_agency:
      aliases: ["wire", "image source"]
      descriptions: ["agency that supplies pictures", "who licenses the image"]
      values: "Magnum Photos | Getty Images | AFP | Associated Press | EPA | Panos Pictures | Anadolu | Kyodo | VII | NOOR | Alamy | dpa | Xinhua | PA Media | EFE | Yonhap | Drik | ANSA | Agence VU | Keystone-SDA | Redux | Press Trust of India"
    pictured:
      aliases: ["person shown", "subject"]
      descriptions: ["person who appears in a photograph", "who can be seen in the frame"]
      pool: "person"
      values: "Malala Yousafzai | Eliud Kipchoge | Björk | Bong Joon-ho | Greta Thunberg | Angélique Kidjo | Naomi Osaka | Gilberto Gil | Michelle Yeoh | António Guterres | Wole Soyinka | Iga Świątek | Shah Rukh Khan | Rigoberta Menchú"
      roles:
        left: "the one on the left"
        right: "the one on the right"
    occasion:
      aliases: ["event", "assignment"]
      descriptions: ["named event being photographed", "the festival or gathering where it was shot"]
      values: "Kumbh Mela | Venice Biennale | Rio Carnival | Naadam | Tour de France | COP28 | Songkran | Up Helly Aa | Inti Raymi | FESPACO | Gion Matsuri | Met Gala | Timkat | Oktoberfest | Dakar Rally | Berlinale | Las Fallas | Garma Festival | Munich Security Conference | Sinulog | Eurovision | Palio di Siena"
    shot_type:
      aliases: ["framing", "kind of shot"]
      descriptions: ["style or framing of a picture", "what sort of image is wanted"]
      values: "portrait | close-up | wide shot | aerial | headshot | silhouette | panorama | group photo | candid | action shot | still life | profile | crowd scene | detail | long exposure | upright | landscape | interior | night shot | reaction shot | street scene | double spread"
    edit:
      aliases: ["adjustment", "operation"]
      descriptions: ["verb for a change to an image", "what should be done to the file"]
      closed: true
      values: "crop | brighten | darken | straighten | sharpen | resize | rotate | pixelate | enlarge | desaturate"
  intents:
    find_picture:
      description: "look for or commission an image"
      templates: |
        I need a {shot_type} of {pictured} for the front page.
        Has {picture_agency} moved anything from {occasion} yet?
        Is {photographer} free to cover {occasion} for us?
        Find the {shot_type} that {photographer} took of {pictured}.
        These all look like stock photos to me.
        Try {picture_agency} for a better {shot_type}.
        Did anyone catch {pictured} arriving at {occasion}?
        Build a gallery of the twenty best frames from {occasion}.
        Tell {photographer} that we are still missing a {shot_type}.
        {occasion} {shot_type} {picture_agency}
    write_caption:
      description: "write or correct a caption and credit"
      templates: |
        That is {pictured.left} on the left and {pictured.right} on the right.
        Credit it to {photographer} for {picture_agency}.
        The caption should say that {pictured} was speaking at {occasion}.
        {pictured.right} is standing to the right of {pictured.left}.
        {picture_agency} has issued a correction, as the picture is not from {occasion}.
        Write alt text for the {shot_type} of {pictured}.
        We misspelled {photographer} in yesterday's paper.
        From left to right, they are {pictured.left} and {pictured.right}.
        Make it clear that this is a file picture.
        Who is the woman behind {pictured} in the {picture_agency} frame?
    prepare_image:
      description: "adjust an image and clear it for use"
      templates: |
        Please {edit} the {shot_type} a little.
        Does {picture_agency} allow us to {edit} its pictures?
        {photographer} will be furious if we {edit} it.
        Can you {edit} it without losing {pictured}?
        How much does {picture_agency} charge for a cover?
        We should {edit} the whole {occasion} set so that it matches.
        Ask {photographer} for the raw file of the {shot_type}.
        Our licence for the {occasion} pictures covers print only.
        Don't {edit} anything until the page has been laid out.
        Send the high-resolution {shot_type} by {photographer} to the printers.

journal_peer_review:
  entities:
    journal:
      aliases: ["periodical", "publication"]
      descriptions: ["name of a scholarly journal", "where a paper is submitted"]
      values: "The Lancet | Nature Geoscience | Physical Review Letters | eLife | Econometrica | Angewandte Chemie | PLOS ONE | Acta Mathematica | Current Science | Cadernos de Saúde Pública | Zootaxa | Past & Present | BMJ Open | Journal of Fluid Mechanics | Mind | African Affairs | Cell Reports | Annales | Monumenta Nipponica | Water Research | Oikos | IEEE Transactions on Robotics"
      roles:
        old: "the journal it is leaving"
        new: "the journal it is passed to"
    paper:
      aliases: ["manuscript title", "article"]
      descriptions: ["title of a submitted paper", "what the authors have called their article"]
      values: "Sleep and Memory in Octopuses | A Note on Sparse Graphs | Why Rivers Meander | Rethinking the Resource Curse | Microplastics in Alpine Snow | The Cost of Waiting | Tone Change in Hmong | On the Stability of Foams | Who Cares for the Carers? | Malaria After the Dam | Bees at the Edge | Grain Prices in Ottoman Syria | Limits of Self-Assembly | Against Moral Luck | Heat and the Working Day | Two New Frogs from Sulawesi | Learning to Grasp | Salt Tolerance in Wild Rice | Remittances and Schooling | Dust in Early Galaxies | Trust Without Contracts | How Wounds Close"
    reviewer:
      aliases: ["referee", "assessor"]
      descriptions: ["scholar asked to assess a paper", "who is writing the report"]
      pool: "person"
      values: "Dr Oyelaran | Prof. Hiroko Sato | Matteo Bellini | Xiaoling Zhou | Farida Rahimi | Professor Nkemelu | Søren Dahl | Ana Lúcia Prado | Venkat Subramanian | Dr. Kovács | Moana Tuiasosopo | Yael Ben-Ami | Piotr Zieliński | Leila Mansour"
    manuscript_id:
      aliases: ["submission number", "tracking id"]
      descriptions: ["code of a submission", "the number the editorial system gave the paper"]
      values: "JFM-24-0881 | D-23-04417 | MS 2291 | LK18204 | 2024-0117.R1 | EL-RA-90412 | ZT5530 | WR71208 | #8841 | OIK-10233 | AA-2025-031 | 24-1190R2 | CS/4471 | bmj-077120 | T-RO 23-0915 | NGS-0562 | ms19077 | E-3318 | CSP_1204 | PP-22-146 | S-00973 | AM 6604"
    concern:
      aliases: ["weakness", "issue raised"]
      descriptions: ["problem found in a paper", "what the referee is worried about"]
      values: "sample size | plagiarism | missing controls | statistics | novelty | image duplication | ethics approval | selection bias | unclear writing | data availability | self-citation | confounding | overclaiming | authorship | reproducibility | conflict of interest | outdated references | measurement error | length | figure quality | scope | attrition"
    recommendation:
      aliases: ["editorial decision", "verdict"]
      descriptions: ["outcome advised for a paper", "what the referee or editor says should happen"]
      closed: true
      values: "accept | acceptance | reject | rejection | minor revision | major revision | minor revisions | major revisions | resubmission"
  intents:
    find_referees:
      description: "invite and chase reviewers"
      templates: |
        Invite {reviewer} to assess {paper}.
        Who has refereed similar work for {journal}?
        {reviewer} is three weeks late with {manuscript_id}.
        We need somebody who can judge the question of {concern} in {manuscript_id}.
        Eleven people have turned me down so far.
        Has {reviewer} published with any of the authors of {paper}?
        Give {reviewer} another fortnight on {manuscript_id}.
        Would {reviewer} consider joining the board of {journal}?
        Send an anonymised copy of {paper} to the third referee.
        {manuscript_id} {reviewer} reminder
    weigh_reports:
      description: "read and compare the reviews"
      templates: |
        {reviewer} recommends {recommendation}, mainly because of {concern}.
        Summarise the reports on {paper}.
        Did the authors deal with {concern} in the new version?
        The two referees seem to have read different papers.
        A reader has written to {journal} about {concern} in {paper}.
        I think {recommendation} is the wrong call for {manuscript_id}.
        Tone down what {reviewer} says about {concern}.
        What is the policy of {journal} on {concern}?
        Has something very like {paper} already appeared in {journal}?
        Only one report on {manuscript_id} mentions {concern}.
    issue_decision:
      description: "tell authors the outcome"
      templates: |
        My decision on {manuscript_id} is {recommendation}.
        Offer to transfer {paper} from {journal.old} to {journal.new}.
        Write a kind letter explaining that {concern} was the deciding factor.
        {journal.new} will take the reports that were written for {journal.old}.
        The authors of {paper} are appealing against the decision.
        Record {recommendation} and copy the letter to {reviewer}.
        Schedule {paper} for the next issue of {journal}.
        It is not right for {journal.old}, but {journal.new} might want it.
        How often does {journal} end up at {recommendation} after one round?
        Hold {manuscript_id} until the university has looked into the {concern}.

fashion_stylist_pulls:
  entities:
    label:
      aliases: ["designer", "fashion house"]
      descriptions: ["fashion brand", "the house that a sample comes from"]
      values: "Dries Van Noten | Comme des Garçons | Sabyasachi | Thebe Magugu | Loewe | Simone Rocha | Guo Pei | Elie Saab | Marimekko | Johanna Ortiz | Iris van Herpen | Kenneth Ize | Acne Studios | Zimmermann | Sacai | Bottega Veneta | Wales Bonner | Nanushka | Osklen | Maison Margiela | Ganni | Tongoro"
      roles:
        old: "the label being dropped"
        new: "the label used instead"
    client:
      aliases: ["talent", "wearer"]
      descriptions: ["person being dressed", "who will wear the look"]
      values: "Lupita Nyong'o | Tilda Swinton | Deepika Padukone | Rosalía | Bae Doona | Burna Boy | Zendaya | Anok Yai | Pedro Pascal | Fan Bingbing | Tems | Stromae | Rina Sawayama | Anitta | Dev Patel | Lily Gladstone | Nadine Labaki | Alek Wek | Troye Sivan | Isabelle Huppert | Liu Wen | Riz Ahmed"
    garment:
      aliases: ["piece", "item"]
      descriptions: ["kind of clothing or accessory", "the thing to be worn"]
      values: "gown | trench coat | blazer | sari | jumpsuit | cape | waistcoat | kaftan | slip dress | tuxedo | corset | skirt | clutch | cardigan | kimono | hat | shirt | belt | bomber jacket | scarf | suit | bodysuit"
    fabric:
      aliases: ["textile", "material"]
      descriptions: ["cloth a piece is made from", "what the garment is cut in"]
      values: "silk | velvet | tweed | organza | denim | linen | leather | tulle | cashmere | brocade | satin | lace | aso oke | chiffon | mohair | corduroy | taffeta | khadi | jersey | crêpe de chine | raffia | lamé"
    magazine:
      aliases: ["title", "publication"]
      descriptions: ["magazine commissioning a shoot", "where the pictures will run"]
      values: "Vogue Italia | Harper's Bazaar | i-D | Dazed | Numéro | Elle India | GQ | Vanity Fair | AnOther | L'Officiel | W Korea | The Gentlewoman | Nataal | Purple | Marie Claire | Tatler Asia | Ginza | Interview | Russh | Madame Figaro | Fantastic Man | Vogue Arabia"
    colour:
      aliases: ["shade", "hue"]
      descriptions: ["colour of a piece", "the shade the stylist wants"]
      pool: "colour"
      values: "oxblood | ivory | emerald | black | saffron | powder blue | chartreuse | blush | midnight blue | camel | scarlet | lilac | pewter | burnt orange"
  intents:
    request_samples:
      description: "borrow pieces from a label"
      templates: |
        Ask {label} for the {colour} {fabric} {garment} from the last show.
        I am dressing {client} for the cover of {magazine}.
        Does {label} have anything in {fabric} this season?
        The press office wants a letter from {magazine} before it will lend.
        We need a backup {garment} in {colour}.
        Everything I wanted is out on another shoot.
        Would {label} make something specially for {client}?
        Call in every {fabric} {garment} you can find.
        {magazine} says that we must feature {label}, since they advertise.
        {label} {garment} {colour}, urgent
    build_look:
      description: "put an outfit together"
      templates: |
        Put {client} in the {label} {garment}.
        Swap the {label.old} for the {label.new} in the opening look.
        {client} never wears {colour}, so think again.
        Will {fabric} crease too much in the car?
        Let's use {label.new} rather than {label.old} for {magazine}.
        Has {client} been photographed in that {garment} before?
        The hem needs to come up by an inch.
        Make a mood board around {colour} {fabric} for {magazine}.
        {client} loved the {label.new} and refused even to try the {label.old}.
        The {garment} disappears against a {colour} backdrop.
    return_and_credit:
      description: "send samples back and list credits"
      templates: |
        Send the {garment} back to {label} by courier.
        There is make-up on the collar of the {fabric} {garment}.
        {client} would like to keep the {colour} one.
        Write up the credits for {magazine}.
        {label} says that the {garment} never arrived.
        Who can clean {fabric} overnight?
        When does the {magazine} issue with {client} come out?
        The caption should read {label} {fabric} {garment}, price on request.
        Invoice {magazine} for the shipping and the tailor.
        Thank {label} for helping us with {client} at such short notice.

chess_arbiter_desk:
  entities:
    player:
      aliases: ["competitor", "participant"]
      descriptions: ["person playing in a chess event", "a name on the pairing sheet"]
      values: "Magnus Carlsen | Hou Yifan | Gukesh | Judit Polgár | Nodirbek Abdusattorov | Koneru Humpy | Alireza Firouzja | Lê Quang Liêm | Bassem Amin | Pia Cramling | Jan-Krzysztof Duda | Wesley So | Bibisara Assaubayeva | Levon Aronian | Amon Simutowe | Nana Dzagnidze | Julio Granda | Ding Liren | Vincent Keymer | Praggnanandhaa | Deysi Cori | Vasyl Ivanchuk"
      roles:
        white: "who has the white pieces"
        black: "who has the black pieces"
    tournament:
      aliases: ["event", "competition"]
      descriptions: ["name of a chess competition", "the event being officiated"]
      values: "Tata Steel Masters | Reykjavik Open | Sinquefield Cup | Norway Chess | Capablanca Memorial | Hastings Congress | Biel Festival | Gibraltar Masters | Chess Olympiad | Cappelle-la-Grande | Rilton Cup | Sharjah Masters | Grand Swiss | Doeberl Cup | Carlos Torre Memorial | Grenke Open | Candidates | Sunway Sitges | Chennai Grand Masters | Rubinstein Memorial | Bangkok Open | African Championship"
    board:
      aliases: ["table", "board number"]
      descriptions: ["number of the board a game is on", "where in the hall the game is played"]
      pool: "number"
      values: "1 | 4 | 12 | 27 | three | 58 | nine | 103 | 16 | 41 | seven | 2 | 75 | 33"
    offence:
      aliases: ["infringement", "breach"]
      descriptions: ["breach of the rules of play", "what a player is accused of"]
      values: "illegal move | late arrival | ringing phone | touch-move violation | talking | note taking | clock banging | smartwatch | dress code breach | distraction | two-handed castling | refused handshake | unrecorded moves | outside help | prearranged result | smoking | no-show | repeated draw offers | displaced pieces | leaving the venue | abusive language | wrong promotion"
    penalty:
      aliases: ["sanction", "measure"]
      descriptions: ["punishment an arbiter imposes", "what the offender gets"]
      closed: true
      values: "warning | time penalty | forfeit | fine | expulsion | disqualification | reprimand | ban"
    time_control:
      aliases: ["rate of play", "clock setting"]
      descriptions: ["time allowed for a game", "how the clocks are set"]
      values: "90+30 | 3+2 | 15+10 | blitz | rapid | classical | 40 moves in two hours | 5+0 | 25+10 | armageddon | bullet | game in 60 | 10+5 | G/45 | 100 minutes plus increment | 1+1 | sudden death | 45+15 | 20 minutes each | 60+30 | 5 minute | 120+30"
    opening:
      aliases: ["chess opening", "variation"]
      descriptions: ["name of a chess opening", "the line a game began with"]
      values: "Sicilian Najdorf | Ruy Lopez | Queen's Gambit Declined | Caro-Kann | King's Indian | Grünfeld | Catalan | London System | Berlin Defence | French Winawer | Nimzo-Indian | Réti | Petroff | Benko Gambit | Giuoco Piano | Trompowsky | Semi-Slav | Scandinavian | Sveshnikov | Evans Gambit | Pirc | Stonewall Dutch"
  intents:
    set_pairings:
      description: "prepare a round"
      templates: |
        {player.white} has white against {player.black} on board {board}.
        Publish the next round of the {tournament}.
        Set all the clocks to {time_control}.
        {player} has asked for a bye tomorrow.
        {player.black} takes black against {player.white} in the {time_control} play-off.
        Why has the software paired the same two people again?
        Move {player} to board {board}, where there is room for a wheelchair.
        Is the {tournament} being played at {time_control} this year?
        In the themed event, every game has to start from the {opening}.
        {tournament} board {board} {time_control}
    rule_on_incident:
      description: "deal with a dispute or breach"
      templates: |
        There is a complaint about {offence} on board {board}.
        Give {player} a {penalty} for the {offence}.
        Does {offence} mean an automatic {penalty} in {time_control}?
        {player} is appealing against the {penalty}.
        What do the regulations of the {tournament} say about {offence}?
        Both flags have fallen and nobody saw which went first.
        This is the second case of {offence} involving {player}.
        I think a {penalty} would be out of proportion.
        They were barely out of the {opening} when the {offence} was reported.
        Put the {penalty} in my report on the {tournament}.
    record_game:
      description: "enter results and game details"
      templates: |
        {player.white} won with white against {player.black} in a {opening}.
        Board {board} was drawn by repetition.
        The scoresheet of {player} is unreadable after the {opening}.
        Has {player} made a norm at the {tournament}?
        Tag the game on board {board} as a {opening}.
        Send the {tournament} results off for rating.
        Playing black, {player.black} held {player.white} to a draw.
        Do {time_control} games count towards the tie-break?
        The bulletin should mention the new idea that {player} found in the {opening}.
        Who won the {time_control} section of the {tournament}?

truck_load_board:
  entities:
    lane_city:
      aliases: ["city"]
      descriptions: ["city at one end of a haul", "where a load picks up or drops"]
      pool: city
      values: "Laredo | Memphis | Rotterdam | Fort Wayne | Poznań | Salt Lake City | Calgary | Lyon | El Paso | Duisburg | Fresno | Zaragoza"
      roles: {pickup: "where the load is collected", drop: "where the load is delivered"}
    trailer:
      aliases: ["equipment type"]
      descriptions: ["type of trailer", "what the carrier is pulling"]
      closed: true
      values: "dry van | reefer | flatbed | step deck | tanker | curtainsider | lowboy | tipper | box truck | hopper"
    commodity:
      aliases: ["cargo"]
      descriptions: ["goods being hauled", "what's on the truck"]
      values: "steel coils | frozen chicken | paper rolls | lumber | auto parts | bottled water | onions | drywall | used clothing | solar panels | pet food | scrap copper | flat-pack furniture | cement"
    weight:
      aliases: ["payload"]
      descriptions: ["weight of the load", "how heavy, with the unit if given"]
      values: "42,000 lbs | 18 tonnes | 24t | 9500 kg | 38k lbs | twelve tons | 44000 pounds | 3.5 t | 800 kilos | 21,300 lb | 7 tons | 26 000 kg | half a ton | 15.2 tonnes"
    rate:
      aliases: ["price"]
      descriptions: ["pay for the haul", "money offered or asked, flat"]
      pool: money
      values: "$2,400 | 1850 dollars | €900 | $3100 | 1,275 euros | £640 | two grand | $975 | 4.2k | 1500 bucks | €2.050 | $780"
      roles: {offered: "what the broker offered", asked: "what the carrier wants"}
    load_number:
      aliases: ["load id"]
      descriptions: ["identifier of a load", "number on the rate confirmation"]
      values: "L-448120 | 9920317 | TQ55812 | ld 7731 | 30-11872 | A88041 | 0045512 | MX-2209 | 6618B | fr20981 | 118/447 | Z9034 | 771 205 | PRO88213"
    load_status:
      aliases: ["progress"]
      descriptions: ["state the load is in", "driver's check-call word"]
      closed: true
      values: "loaded | unloaded | delivered | delayed | in transit | rejected | dispatched | on hold | picked up | running late"
  intents:
    find_load:
      description: "search for or post freight"
      templates: |
        {trailer} {lane_city.pickup} {lane_city.drop}
        Anything going to {lane_city.drop} out of {lane_city.pickup}? I can take {weight}.
        post {weight} {commodity} {lane_city.pickup} to {lane_city.drop}
        I've got a {trailer} sitting in {lane_city.pickup} and want to get home
        no more {commodity}, took me hours to sweep out
        Need a {trailer} for {commodity}, roughly {weight}
        backhauls under {weight} ending near {lane_city.drop}
        can {commodity} go on a {trailer}
        show me what's paying well
    negotiate:
      description: "agree a price"
      templates: |
        you posted {rate.offered}, I need {rate.asked}
        I'll do {load_number} for {rate.asked}
        {rate.asked} and it's covered. {rate.offered} doesn't even pay my fuel
        Is {rate.offered} your best for {weight} into {lane_city.drop}?
        book {load_number} at the listed {rate.offered}
        counter {rate.asked}, {commodity} needs tarps
        what does a {trailer} usually get from {lane_city.pickup}
        Do you pay detention?
    check_call:
      description: "report progress on a load"
      templates: |
        {load_number} {load_status}
        Mark the {commodity} as {load_status} please
        {load_status}, about two hours outside {lane_city.drop}
        scale says {weight}, the paperwork for {load_number} is wrong
        Why does {load_number} still show {load_status}?
        list everything {load_status} for my fleet
        driver is at the shipper in {lane_city.pickup} and they've never heard of {load_number}
        just letting you know the {trailer} is {load_status}
        send the rate con for {load_number} again

customs_clearance_desk:
  entities:
    goods:
      aliases: ["product description"]
      descriptions: ["what is being declared", "plain words for the stuff in the shipment"]
      values: "cotton t-shirts | lithium batteries | green coffee beans | bicycle frames | olive oil | wooden toys | ceramic tiles | laptops | dried mango | men's leather shoes | lab glassware | spare parts for pumps | rugs | honey"
    tariff_code:
      aliases: ["HS code", "commodity code"]
      descriptions: ["tariff classification number", "digits customs uses to classify the product"]
      values: "6109.10 | 8507 60 00 | 090111 | 8714.91.1000 | 1509 | 9503.00.61 | 69072100 | 8471.30 | 0804 50 | 6403999600 | 7017.20 | 8413 91 | 5701.10.90 | 0409"
    country:
      aliases: ["nation"]
      descriptions: ["a country in the trade", "country goods come from or go to"]
      pool: country
      values: "Vietnam | Germany | Brazil | South Korea | Canada | Türkiye | India | New Zealand | Mexico | Kenya | Norway | China"
      roles: {origin: "where the goods were made or sent from", destination: "where the goods are imported"}
    declared_value:
      aliases: ["invoice value"]
      descriptions: ["customs value of the goods", "what the shipment's worth on the invoice"]
      pool: money
      values: "USD 14,200 | €3,900 | £135 | $800 | 52,000 yuan | 1.2 million yen | 7500 EUR | CAD 2,310 | nine hundred dollars | $64k | CHF 480 | £22,750.50"
    incoterm:
      aliases: ["delivery terms"]
      descriptions: ["trade term of the sale", "Incoterm, says who pays for what"]
      closed: true
      values: "FOB | CIF | DDP | DAP | EXW | ex works | FCA | CPT | free on board | delivered duty paid"
    document:
      aliases: ["paperwork"]
      descriptions: ["kind of trade document", "form or certificate customs wants"]
      values: "commercial invoice | packing list | bill of lading | certificate of origin | phytosanitary certificate | CMR note | safety data sheet | power of attorney | carnet | dual-use licence | pro forma | health certificate | T1 | supplier's declaration"
    entry_number:
      aliases: ["MRN", "declaration reference"]
      descriptions: ["reference of a customs entry", "number assigned when the declaration was lodged"]
      values: "26GB41X7729031 | 316-0448120-7 | E-99214 | 26DE5866019 | imp/2026/771 | C88 4410 | 120-004471A | NL7730918 | 5509123 | AX4-2210987-3 | d260418 | 071 55213K | SAD-3308 | FR26-88190"
    goods_condition:
      aliases: ["condition"]
      descriptions: ["state of the goods", "new or not, affects valuation"]
      closed: true
      values: "new | used | second-hand | refurbished | damaged | repaired | antique | faulty"
  intents:
    estimate_duty:
      description: "work out duty or classification"
      templates: |
        duty on {goods} from {country.origin} into {country.destination}
        {tariff_code} {country.origin} {declared_value} {incoterm}
        Is {tariff_code} right for {goods_condition} {goods}?
        What would {country.destination} charge on {declared_value} of {goods} made in {country.origin}
        supplier quoted {incoterm}, so who pays the VAT?
        classify {goods}
        Does it matter that they're {goods_condition}? They're only worth {declared_value}.
        any anti-dumping on {tariff_code}
        We sell {incoterm} to customers in {country.destination} and keep getting surprise bills
    file_entry:
      description: "lodge or amend a declaration"
      templates: |
        attach the {document} to {entry_number}
        amend {entry_number}, value should read {declared_value}
        {document} attached, terms are {incoterm}
        Do I need a {document} to send {goods_condition} {goods} to {country.destination}?
        line 2 is {tariff_code}, origin {country.origin}
        I'm afraid the {document} says {goods_condition} by mistake
        declare {goods} {declared_value}
        how do I register as an importer
        who signs the {document}
    chase_clearance:
      description: "ask why goods are held"
      templates: |
        {entry_number} status
        Our {goods} have been stuck at the border for a week and nobody will say why
        has {entry_number} from {country.origin} cleared?
        They're asking for the original {document}, will a scan do
        officer disputes {tariff_code} on {entry_number}
        Who pays for storage during an inspection?
        {country.destination} refused the {goods}, what now
        it arrived {goods_condition}, can I reclaim duty on {entry_number}

warehouse_floor:
  entities:
    sku:
      aliases: ["item code", "article number"]
      descriptions: ["stock keeping code", "product code off the barcode label"]
      values: "WD-40218 | 100-338-21 | TSH-BLK-M | 5012345678900 | ab7712 | 88410 | KIT_220 | P/N 4471 | HX-9-L | 00731 | BOLT-M8-40 | z3310 | 61.204.88 | CBL2M"
    bin:
      aliases: ["location", "slot"]
      descriptions: ["storage location in the warehouse", "rack address where stock sits"]
      values: "A-12-03 | B7 | 04-22-C | MEZZ-2 | r14s3 | K 09 1 | BULK-6 | 17.03.02 | C3-top | QA-HOLD | F22 | 9-114 | STG01 | h-4-4"
      roles: {source: "where stock is taken from", target: "where stock is put"}
    quantity:
      aliases: ["count"]
      descriptions: ["number of units", "how many, number only, the unit is separate"]
      pool: number
      values: "12 | 3 | forty | 144 | six | 250 | 18 | twenty-four | 1,000 | 7 | two | 96"
    pack_unit:
      aliases: ["unit of measure"]
      descriptions: ["packaging unit", "what the count is in"]
      closed: true
      values: "pallets | cases | cartons | boxes | eaches | totes | drums | rolls | bags | crates | pcs"
    defect:
      aliases: ["damage type"]
      descriptions: ["what is wrong with the stock", "one or two words on the state it's in"]
      values: "crushed | wet | torn | expired | mislabelled | leaking | dented | open | mouldy | scratched | out of date | punctured | unsealed | broken"
    supplier:
      aliases: ["vendor"]
      descriptions: ["company that sent the stock", "who the inbound is from"]
      pool: company
      values: "Norcott Supplies | Baird & Sons | Plastika | Yuen Trading | All Things Steel | Meridian Foods | JKL Imports | Brightpack Ltd | Van Oss BV | First Choice Paper | Tolland | Ortega Hermanos"
    dock_door:
      aliases: ["loading bay"]
      descriptions: ["dock door number", "which door the truck's on"]
      values: "4 | 12 | D3 | seven | 21A | N2 | 09 | South 1 | 33 | two | G-5 | 16b | East 4 | 108"
  intents:
    move_stock:
      description: "move or put away stock"
      templates: |
        move {quantity} {pack_unit} {sku} {bin.source} to {bin.target}
        {bin.target} needs topping up from {bin.source}
        I've put {sku} in {bin.target} because the usual place was full
        Can someone with a forklift bring {quantity} {pack_unit} down from {bin.source}?
        empty {bin.source} into {bin.target}
        take the {defect} ones out of {bin.source}
        stage {quantity} {pack_unit} at door {dock_door}
        no, {pack_unit}, I picked the wrong unit
        my scanner's frozen
    receive_goods:
      description: "book in a delivery"
      templates: |
        {supplier} on door {dock_door}
        received {quantity} {pack_unit} of {sku} from {supplier}
        Half the {pack_unit} from {supplier} are {defect}, do I sign for them?
        is bay {dock_door} free
        {sku} {quantity} {defect}
        The driver for {supplier} has been waiting at dock {dock_door} since before my break.
        reject the lot, all {defect}
        when's {supplier} due with more {sku}
        Print me some labels
    count_stock:
      description: "look up or correct stock levels"
      templates: |
        where is {sku}
        {bin} count {quantity}
        How many {pack_unit} of {sku} do we have?
        what's supposed to be in {bin}
        I can only find {quantity} in {bin} and they look {defect}
        write off {quantity} {defect} {pack_unit}
        Who last picked from {bin}?
        {sku} short again, tell purchasing

crop_field_records:
  entities:
    field_name:
      aliases: ["paddock", "block"]
      descriptions: ["the farm's name for a field", "whatever the farmer calls that bit of land"]
      values: "Long Meadow | Back of the Barn | North 40 | Top Field | Church Piece | Over the Road | Block 7C | Grandad's | Far Bottom | Home Quarter | Pivot 3 | Land by the Railway | Little Stony | Hungry Hill"
    crop:
      aliases: ["plant grown"]
      descriptions: ["crop being grown", "what's in the ground or going in"]
      values: "winter wheat | barley | maize | soybeans | oilseed rape | potatoes | sugar beet | oats | alfalfa | canola | spring beans | sorghum | lentils | sunflowers"
      roles: {previous: "crop that was there before", next: "crop to be sown"}
    operation:
      aliases: ["field job"]
      descriptions: ["work done on a field", "verb for the job, past tense"]
      values: "ploughed | drilled | sprayed | harvested | rolled | irrigated | mowed | cultivated | limed | subsoiled | planted | baled | disced | soil tested"
    input_product:
      aliases: ["chemical", "fertiliser"]
      descriptions: ["product applied to the land", "spray or fert, brand or generic"]
      values: "glyphosate | urea | Roundup | 20-10-10 | ammonium nitrate | potash | Amistar | cattle slurry | MAP | copper sulphate | 2,4-D | CropGuard Max | gypsum | liquid N"
    application_rate:
      aliases: ["dose"]
      descriptions: ["amount applied per area", "the rate with its units"]
      values: "2 l/ha | 150 kg/ha | 32 oz per acre | 1.5 litres a hectare | 200 lb/ac | 0.75 L/ha | a pint an acre | 3 t/ha | 40 units an acre | 125kg per hectare | 10 gal/acre | 500 ml/ha | two tons per acre | 80 g/ha"
    pest:
      aliases: ["weed or disease"]
      descriptions: ["pest, weed or disease", "what's attacking the crop"]
      values: "blackgrass | aphids | slugs | yellow rust | blight | flea beetle | wireworm | pigweed | mildew | septoria | fall armyworm | thistles | pigeons | sclerotinia"
    work_date:
      aliases: ["job date"]
      descriptions: ["day the work was done", "date for the field record"]
      values: "yesterday | today | last Tuesday | 14 April | 3/10 | Monday | Sept 28 | two days ago | 2026-03-09 | last week | Oct 2nd | this morning | Saturday | 21st May"
  intents:
    log_work:
      description: "record work on a field"
      templates: |
        {operation} {field_name} {work_date}
        {field_name} {input_product} {application_rate}
        We put {input_product} on the {crop} at {application_rate} {work_date}
        Got half of {field_name} {operation} before the tractor packed up
        that should have been {application_rate}, not what I said
        log {field_name} as {operation}
        The contractor {operation} it {work_date}, invoice to follow.
        used up the last of the {input_product} on {field_name}
        undo that last entry
    scout_crop:
      description: "report or treat a pest"
      templates: |
        {pest} in {field_name} again
        Will {input_product} do anything against {pest}?
        walked the {crop} {work_date} and saw {pest} along the headland
        is {application_rate} enough for {pest}
        {crop} {pest} threshold
        What can I use on {pest} this close to a stream
        can I go above {application_rate} with {input_product} on {crop}
        leaves look a bit sick
    plan_rotation:
      description: "look up history or plan the next crop"
      templates: |
        {crop.next} after {crop.previous} in {field_name}
        Can I follow {crop.previous} with {crop.next}?
        when was {field_name} last {operation}
        which fields haven't been {operation} yet
        I'm thinking {crop.next} for {field_name}, since the {crop.previous} had so much {pest}
        show what we did {work_date}
        how much {input_product} has {field_name} had this season
        seed needed to put {field_name} into {crop.next}
        last year's {crop.previous} yield

construction_snagging:
  entities:
    project:
      aliases: ["site name", "job"]
      descriptions: ["name of the building project", "which job this is about"]
      values: "The Old Brewery | Harbour Point Phase 2 | School of Nursing | Maple Court | One Canal Street | Homes for Heroes | Eastside Depot | St Anne's refurb | Tower B | Gateway to the North | Kiln Lane | Patel extension | Riverside Lofts | Bridge 14"
    room:
      aliases: ["area"]
      descriptions: ["room or area in the building", "where on site the defect is"]
      values: "kitchen | master bedroom | plant room | stairwell | lobby | en suite | basement | loft | east corridor | bin store | utility room | roof terrace | lift shaft | downstairs loo"
    element:
      aliases: ["building part"]
      descriptions: ["the part of the building at fault", "thing that needs fixing"]
      values: "skirting | door frame | ceiling | window sill | handrail | socket | worktop | screed | fire door | downpipe | plasterboard | radiator valve | light switch | floor tile"
    flaw:
      aliases: ["defect"]
      descriptions: ["what is wrong with it", "adjective describing the snag"]
      values: "cracked | loose | uneven | missing | chipped | out of plumb | stained | damp | scuffed | warped | unfinished | upside down | not level | wonky"
    trade:
      aliases: ["subcontractor type"]
      descriptions: ["kind of tradesperson", "trade that gets the job, not the person's name"]
      values: "plumber | electrician | joiner | plasterer | tiler | painter | roofer | sparky | bricklayer | glazier | chippy | dryliner | decorator | floor layer"
    assignee:
      aliases: ["owner"]
      descriptions: ["person responsible for the fix", "name of whoever gets the snag"]
      pool: person
      values: "Gary | Piotr Nowak | Aisha Bello | Big Steve | Declan Moore | Mr Singh | Carla | Tomasz | Jo Whitfield | Manny Ortiz | Ngozi | Will Carpenter"
    due_date:
      aliases: ["deadline"]
      descriptions: ["date the fix is due", "when it has to be done by"]
      pool: date
      values: "Friday | tomorrow | 18 March | next Wednesday | end of the month | 02/11 | Monday week | June 5th | Thurs | 2026-09-30 | Christmas Eve | 7 Jan"
    priority:
      aliases: ["severity"]
      descriptions: ["how serious the snag is", "priority word"]
      closed: true
      values: "urgent | minor | major | critical | cosmetic | low priority | high priority | routine"
  intents:
    raise_snag:
      description: "record a defect"
      templates: |
        {project} {room} {element} {flaw}
        The {element} in the {room} is {flaw}, one for the {trade}
        new snag, {priority}: {flaw} {element}
        Client walked round {project} and wasn't happy with the {room} at all
        {flaw} {element} again!! third plot running
        it's only {priority} but the {element} looks {flaw} in daylight
        add this photo to the {room} at {project}
        how do I attach a drawing
        I think the {trade} left it {flaw}
    assign_snag:
      description: "give a defect to someone"
      templates: |
        give the {element} to {assignee}, due {due_date}
        Get a {trade} over to {project} by {due_date}.
        {assignee} {room} {due_date}
        bump that to {priority} and tell {assignee}
        {assignee} is off sick, do we have another {trade}?
        the {trade} can't start in the {room} until {due_date}
        Could you ask {assignee} to look at the {flaw} {element} before handover
        anything {priority} has to be closed by {due_date}
    review_snags:
      description: "list or close defects"
      templates: |
        {priority} items on {project}
        what's still open for the {trade}
        Has {assignee} sorted the {room} {element}?
        close it, {element} replaced
        export {project} for the architect
        reopen please, still {flaw}
        What does {assignee} owe us on {project} before {due_date}
        Is the inspector coming?
        sign off {room}

factory_maintenance:
  entities:
    machine:
      aliases: ["asset"]
      descriptions: ["machine on the shop floor", "asset name or tag, however the operators say it"]
      values: "Press 4 | CNC-02 | Big Bertha | Line 3 filler | palletiser B | Compressor No. 1 | KUKA cell 7 | extruder 12 | Oven 2 | M-4471 | shrink wrapper | Boiler A | Haas VF-2 | east conveyor"
    spare_part:
      aliases: ["component"]
      descriptions: ["replaceable machine part", "spare they need from stores"]
      values: "drive belt | bearing | proximity sensor | hydraulic hose | gearbox | O-ring | solenoid valve | spindle | air filter | contactor | heating element | chain | encoder | mechanical seal"
    alarm_code:
      aliases: ["fault code"]
      descriptions: ["error code on the machine", "what the HMI shows when it trips"]
      values: "E-217 | F0003 | 0x8A | ALM 108 | SV0411 | err 42 | 7021 | OL1 | A.710 | H-09 | P0-33 | 1510b | OC3 | W88"
    reading:
      aliases: ["measurement"]
      descriptions: ["a gauge value with its unit", "temperature, pressure, vibration or similar figure"]
      values: "85°C | 6.2 bar | 120 psi | 11 mm/s | 1450 rpm | 32 amps | 190 degrees | 4 bar | 398 V | 0.8 MPa | 72 dB | 140F | 50 Hz | 18 l/min"
      roles: {actual: "what is measured", expected: "what it ought to be"}
    task_verb:
      aliases: ["maintenance action"]
      descriptions: ["maintenance job to carry out", "verb: what the fitter should do"]
      values: "grease | inspect | replace | clean | calibrate | tighten | flush | realign | lubricate | test | overhaul | adjust | strip down | check"
    frequency:
      aliases: ["interval"]
      descriptions: ["how often a job repeats", "PM recurrence"]
      values: "daily | weekly | monthly | every 500 hours | quarterly | twice a year | every other Friday | annually | once a fortnight | every 10,000 cycles | each morning | every six weeks | hourly | every 3 days"
    shift:
      aliases: ["crew"]
      descriptions: ["work shift", "which shift saw it or should do it"]
      closed: true
      values: "day | night | early | late | weekend | graveyard | swing | second | third"
    work_order:
      aliases: ["WO number"]
      descriptions: ["work order reference", "job number in the maintenance system"]
      values: "WO-55120 | 4400918 | PM0231 | wo7781 | 26-1043 | CM/889 | J20418 | 000912 | BRK-77 | 13377 | MR 5521 | T-9-204 | r66102 | 81-B"
  intents:
    report_breakdown:
      description: "report a machine fault"
      templates: |
        {machine} down {alarm_code}
        {machine} is showing {reading.actual} and should be at {reading.expected}
        What does {alarm_code} mean?
        The {shift} shift said the {spare_part} on {machine} was getting noisy
        spec is {reading.expected}, I'm seeing {reading.actual}
        keeps throwing {alarm_code} whenever it gets to {reading.actual}
        there's oil all over the floor
        {spare_part} gone on {machine}, production stopped
        can't hold {reading.expected} since we fitted the new {spare_part}
        reset {alarm_code} twice already on {shift} shift
    plan_maintenance:
      description: "schedule preventive work"
      templates: |
        {task_verb} {machine} {spare_part} {frequency}
        Remind the {shift} crew to {task_verb} the {spare_part}
        change {work_order} to repeat {frequency}
        Do we really have to {task_verb} it {frequency}?
        The manual wants it done {frequency}, so please set that up for {machine}.
        {task_verb} {machine} before the audit
        what's overdue
        {frequency} is too often, we never find anything
    update_work_order:
      description: "update or query a job"
      templates: |
        close {work_order}, back to {reading.actual}
        {work_order} waiting on {spare_part}
        hand {work_order} over to {shift} shift
        Have stores got a {spare_part} for {machine}?
        couldn't {task_verb} it, no lockout key. note that on {work_order}
        who has {work_order}
        history of {alarm_code} on {machine}
        {machine} running again, thanks all

house_removals_desk:
  entities:
    address:
      aliases: ["property address"]
      descriptions: ["address at one end of the move", "street address, old place or new"]
      pool: street_address
      values: "22 Larch Grove | Flat 3, 90 High Street | 1408 Juniper Dr | 5 Station Cottages | Keizersgracht 210 | 67 Albert Road | 310 E 12th St Apt 4 | 9 The Crescent | 18 Wattle Ave | 2 Church Walk | 741 Birchwood Lane | 44a Park Hill"
      roles: {old: "the home being left", new: "the home being moved into"}
    move_date:
      aliases: ["moving day"]
      descriptions: ["date of the move", "day the van comes"]
      pool: date
      values: "30 June | next Friday | March 1st | 15/08 | Saturday | Nov 12 | this Thursday | 2026-04-02 | 3rd of May | tomorrow | New Year's Eve | Monday 9th"
    home_type:
      aliases: ["property kind"]
      descriptions: ["kind of dwelling", "sort of home, gives us the volume"]
      values: "studio | bungalow | two-bed flat | 3 bedroom house | townhouse | cottage | maisonette | condo | dorm room | 4-bed semi | farmhouse | penthouse | duplex | houseboat"
    furniture:
      aliases: ["large item"]
      descriptions: ["item to be moved", "big or awkward belonging for the inventory"]
      values: "piano | wardrobe | corner sofa | fish tank | chest of drawers | grandfather clock | washing machine | king size bed | pool table | treadmill | dining table | fridge freezer | bookcase | gun safe"
    handling:
      aliases: ["item property"]
      descriptions: ["adjective that affects handling", "why the crew must take care with it"]
      closed: true
      values: "fragile | heavy | delicate | valuable | bulky | oversized | awkward | irreplaceable | wobbly"
    extra_service:
      aliases: ["add-on"]
      descriptions: ["optional service", "extras we sell on top of the van"]
      closed: true
      values: "packing | unpacking | storage | dismantling | reassembly | cleaning | insurance | rubbish removal | crating"
    floor:
      aliases: ["storey"]
      descriptions: ["floor of the building", "how far up, for stairs surcharge"]
      values: "ground | first | second | third | 4th | fifth | top | 2nd | 12th | lower ground | sixth | 3rd | 21st | ninth"
  intents:
    get_quote:
      description: "get a price for a move"
      templates: |
        quote {home_type} {address.old} to {address.new} {move_date}
        We're moving into {address.new} from a {home_type} on the {floor} floor
        how much extra is {extra_service}
        I've finally sold {address.old} and have to be out by {move_date}!
        just one {handling} {furniture}, going to {address.new}
        {home_type} with {extra_service}, ballpark?
        Do you charge by the hour?
        would one van do for a {home_type}
        Deliver to {address.new}; collection is at {address.old}.
    update_inventory:
      description: "say what has to be moved"
      templates: |
        add a {furniture}
        The {furniture} is very {handling}, so please send enough people
        we sold the {furniture}, take it off the list
        can you get a {furniture} up to the {floor} floor with no lift
        everything with a red sticker is {handling}
        Does {extra_service} cover the {furniture}?
        {furniture} {handling} needs {extra_service}
        my neighbour says {handling} things cost more, true?
        the {furniture} stays at {address.old}
    change_move:
      description: "change the arrangements"
      templates: |
        completion slipped, can we do {move_date}
        drop the {extra_service}, my sister's helping
        {address.new} is {floor} floor btw
        The {home_type} fell through so we'll need {extra_service} from {move_date}.
        where's the crew
        sorry I meant {floor} floor
        is {move_date} still confirmed for {address.old}
        There's no parking outside {address.new}, do I need a permit

roadside_assistance:
  entities:
    breakdown:
      aliases: ["problem"]
      descriptions: ["what has gone wrong with the vehicle", "reason for the call-out"]
      values: "flat tyre | dead battery | puncture | blowout | snapped fan belt | coolant leak | seized brake | broken clutch cable | smashed windscreen | jammed ignition | fuel leak | stuck handbrake | lost key | blown head gasket"
    landmark:
      aliases: ["nearby place"]
      descriptions: ["something near the stranded vehicle", "place the driver can see or just passed"]
      values: "junction 14 | Tesco Extra | mile marker 88 | Exit 9B | Fox and Hounds | Severn Bridge | Watford Gap services | Lincoln High School | St Luke's church | IKEA | Dartford Tunnel | Joe's Diner | Pine Ridge Mall | Black Cat roundabout"
    relation:
      aliases: ["relative location"]
      descriptions: ["where the car is relative to a landmark", "the before/after/outside words"]
      closed: true
      values: "just past | outside | opposite | just before | behind | in front of | near | across from | next to | right after"
    heading:
      aliases: ["direction of travel"]
      descriptions: ["which way they were driving", "carriageway direction"]
      closed: true
      values: "northbound | southbound | eastbound | westbound | north | south | east | west | clockwise | anticlockwise"
    car:
      aliases: ["vehicle model"]
      descriptions: ["make or model of the vehicle", "what the patrol should look for"]
      values: "Vauxhall Corsa | Camry | Jeep Wrangler | Sprinter | Golf | Hyundai i10 | Dacia Duster | Ram 1500 | Civic | Land Rover Defender | Citroën C3 | Yaris | Mercedes E-Class | Kia Soul"
    car_colour:
      aliases: ["paint colour"]
      descriptions: ["colour of the vehicle", "paint, so the patrol can spot it"]
      pool: colour
      values: "silver | white | dark blue | red | black | green | metallic grey | beige | gold | light blue | maroon | yellow"
    callback_number:
      aliases: ["phone"]
      descriptions: ["number to ring the driver on", "mobile for the patrol to call"]
      pool: phone
      values: "07700 900412 | 555-0142 | (202) 555-0187 | +44 7700 900233 | 07700900871 | 415 555 0119 | +1 312 555 0164 | 0491 570 156 | 020 7946 0331 | 6175550108 | 0113 496 0722 | 808.555.0173"
    member_number:
      aliases: ["membership id"]
      descriptions: ["breakdown cover membership number", "long number on the member's card"]
      values: "6356 0112 4478 | M-209114 | RA7731902 | 88120345 | 429 018 7712 | gld-55120 | 00-4471-9 | B2290X | 7100 4482 | fam30918 | 1209-88-431 | PX 66120 | 9934017 | C/41877"
  intents:
    request_help:
      description: "call out a patrol"
      templates: |
        {breakdown} {relation} {landmark}
        Help, I've got a {breakdown} and two kids in the back
        {car_colour} {car}, {breakdown}, member {member_number}
        My daughter's {car} has a {breakdown}, you can reach her on {callback_number}
        it just died on me, no idea why
        I was heading {heading} when I heard a bang, think it's a {breakdown}
        Am I covered for a {breakdown}? Card says {member_number}
        {member_number} need a tow
        can you fix a {breakdown} on a {car} at the roadside
    give_location:
      description: "help the patrol find the vehicle"
      templates: |
        hard shoulder {heading}, {relation} {landmark}
        We're the {car_colour} {car} with the hazards on
        I can see {landmark} from here
        no no, {heading}! he's gone by on the other side
        pushed it into a lay-by {relation} {landmark}
        It's {car_colour} with a roof box, parked {relation} the bus stop.
        {landmark} {heading} slip road
        tell him to look for a {car_colour} bonnet sticking out of the hedge
        somewhere {relation} {landmark}, call {callback_number} if you can't find me
    track_patrol:
      description: "check on or cancel a call-out"
      templates: |
        how much longer, it's freezing
        phone's about to die, use {callback_number}
        cancel the job for {member_number}, a passer-by sorted the {breakdown}
        {callback_number} is my husband's, he's staying with the {car}
        Is it OK if I walk to {landmark} and wait there?
        still waiting. membership {member_number} mobile {callback_number}
        where have you taken my {car}
        police are moving us further {heading}

time_zone_helper:
  entities:
    place:
      aliases: ["city"]
      descriptions: ["city whose local time matters", "a location to convert from or to"]
      pool: city
      values: "Tokyo | São Paulo | London | Los Angeles | Mumbai | Auckland | Nairobi | New York | Dubai | Kathmandu | Berlin | Ho Chi Minh City"
      roles: {source: "where the given time applies", target: "where the time is wanted"}
    zone:
      aliases: ["time zone"]
      descriptions: ["name or abbreviation of a time zone", "tz label or offset, not a city"]
      values: "UTC | PST | CET | Eastern | GMT+8 | IST | AEST | Mountain Time | UTC-03:00 | BST | Zulu | JST | Central European Summer Time | Pacific"
      roles: {source: "zone to convert from", target: "zone to convert to"}
    clock_time:
      aliases: ["time"]
      descriptions: ["time of day", "the clock time to convert"]
      pool: time
      values: "3pm | 09:00 | noon | half past eight | 17:45 | 6 a.m. | midnight | 0730 | quarter to ten | 11:15 PM | four o'clock | 2.30"
    offset:
      aliases: ["time difference"]
      descriptions: ["size of the gap between clocks", "how many hours or minutes apart"]
      values: "5 hours | an hour | eight hours | 30 minutes | 13h | five and a half hours | 2 hrs | a whole day | 45 mins | three hours | 9.5 hours | twelve hours | 7 hours | half an hour"
    offset_direction:
      aliases: ["ahead or behind"]
      descriptions: ["which way the difference goes", "word for earlier vs later"]
      closed: true
      values: "ahead | behind | earlier | later | forward | back"
    clock_label:
      aliases: ["clock name"]
      descriptions: ["user's name for a saved clock", "free-text label on the world clock tile"]
      values: "Head Office | my sister | Team in the East | Night desk | Back home | Dad on the rig | Factory 2 | Client A | where Sam lives | Support handover | Markets open | Ship time | the dev team | Grandma"
    clock_format:
      aliases: ["display style"]
      descriptions: ["how times are displayed", "clock face or format setting"]
      closed: true
      values: "24-hour | 12-hour | 24h | 12h | military | analogue | digital | am/pm"
  intents:
    convert_time:
      description: "convert a time"
      templates: |
        {clock_time} {zone.source} in {zone.target}
        What's the time in {place.target} when it's {clock_time} in {place.source}?
        {clock_time} {place.source} {place.target}
        The invite says {clock_time} {zone.source} and I'm in {place.target}, when do I dial in
        give me {zone.target} for {clock_time} {zone.source}, {clock_format} please
        time now {place.target}
        if I ring from {place.source} at {clock_time} will I wake anyone in {place.target}
        no I wanted it in {zone.target}
        what's {offset} {offset_direction} from {clock_time}
    ask_difference:
      description: "ask about offsets and clock changes"
      templates: |
        is {place} {offset} {offset_direction}
        Does {place} use {zone} all year?
        I always thought {zone} was {offset} {offset_direction}, but my calendar disagrees
        when do the clocks change
        which cities are {offset} {offset_direction}?
        how far {offset_direction} is {clock_label}
        {zone} stands for what
        Why is there only {offset} between us and {place} this week
    manage_clocks:
      description: "set up saved clocks"
      templates: |
        add {place} and call it {clock_label}
        remove {clock_label}
        show {clock_label} in {clock_format} format
        {clock_label} should be on {zone}
        I can't read {clock_format} clocks
        {clock_label} is out by {offset}
        Switch everything to {clock_format} style.
        ping me when {clock_label} hits {clock_time}
        sort my list alphabetically

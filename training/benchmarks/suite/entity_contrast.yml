# Model-written, without sight of the training corpus. Never train on it or imitate it.
# Within a domain, entities share their kind of value, so only the sentence determines the entity.
# An entity is `[description, three example values]`. Domains alternate between the two halves.
freight_forwarding:
  entities:
    loading_port: [port where the container is put on the ship, "Rotterdam | Busan | Santos"]
    discharge_port: [port where the container is finally unloaded, "Hamburg | Long Beach | Mombasa"]
    transshipment_port: [port where the container changes ships on the way, "Singapore | Colombo | Algeciras"]
    cargo_ready_date: [day when the goods are ready to be collected, "March 3 | Monday | 14 June"]
    delivery_deadline: [latest day on which the goods must arrive, "April 20 | Friday | 2 August"]
  messages: |
    need a rate for a 40ft into [Felixstowe](discharge_port), loading at [Ningbo](loading_port)
    The factory finishes on [May 9](cargo_ready_date) and my customer has to have it by [June 28](delivery_deadline).
    can we avoid changing vessels in [Hamburg](transshipment_port)? last time it sat there for ages
    [Valencia](loading_port) to [Veracruz](discharge_port) via [Cartagena](transshipment_port), what's the transit time
    it absolutely has to be there before [12 October](delivery_deadline), pallets can be picked up from [3 September](cargo_ready_date)
    Our box sails out of [Singapore](loading_port), not sure which carrier yet
    goods are packed and waiting as of [Thursday](cargo_ready_date)
    We'd take it off the ship in [Rotterdam](discharge_port) and truck it the rest of the way.
    anything arriving later than [July 1](delivery_deadline) is useless to us
    is there a service that relays through [Tangier](transshipment_port) and ends in [Lagos](discharge_port)?
    shipment bound for [Durban](discharge_port) ex [Antwerp](loading_port), ready [Tuesday](cargo_ready_date)
    Hi, supplier says we can collect on [18 January](cargo_ready_date). They ship from [Chennai](loading_port).
shift_cover:
  entities:
    absent_employee: [employee who cannot work the shift, "Maria | Tom Becker | Aisha"]
    covering_employee: [employee who takes over the shift, "Jonas | Priya Nair | Lee"]
    approving_manager: [manager who approves the change, "Karen | David Osei | Ming"]
    shift_start: [time when the shift begins, "6am | 14:00 | noon"]
    shift_end: [time when the shift finishes, "2pm | 22:30 | midnight"]
  messages: |
    [Hugo](covering_employee) is filling in for [Nadia](absent_employee) tonight
    [Ben](absent_employee) called in sick so I put [Carla Ruiz](covering_employee) on instead
    already signed off by [Tom](approving_manager), just needs entering
    it's the one that finishes at [6am](shift_end) and starts at [10pm](shift_start)
    can you give [Yusuf](absent_employee)'s shift to [Ellie](covering_employee)
    [Grace](approving_manager) okayed it, [Sam](covering_employee) will work it
    I need someone until [19:00](shift_end), [Karen](absent_employee) has jury duty
    [Oleg](covering_employee) says he can clock in at [3pm](shift_start)
    Please send the swap to [Fiona Walsh](approving_manager) for approval.
    [Dev](absent_employee) can't make the [7:30](shift_start) to [15:30](shift_end)
    with [Rosa](absent_employee) away, [Maria](covering_employee) has offered to step in from [noon](shift_start)
    whoever takes it gets off at [11pm](shift_end)
pawn_shop:
  entities:
    loan_amount: [money that the customer borrows, "$200 | 450 dollars | $1200"]
    item_value: [what the pledged item is worth, "$600 | 900 dollars | $3000"]
    payment_amount: [money that the customer pays back now, "$50 | 120 dollars | $300"]
    pledged_date: [day when the item was left at the shop, "May 2 | Monday | the 9th"]
    redemption_date: [day when the customer will get the item back, "June 30 | Saturday | the 21st"]
  messages: |
    my watch was appraised at [$850](item_value), could I get [$400](loan_amount) against it
    I'd like to put [$75](payment_amount) toward the [$300](loan_amount) you lent me
    picking up my guitar on [Friday](redemption_date), I dropped it off on [March 11](pledged_date)
    Can you lend me [600 dollars](loan_amount) on a ring that's worth [2000 dollars](item_value)?
    left a camera with you guys on [the 3rd](pledged_date), whats the interest so far
    sending you [$200](payment_amount) right now, is that enough to extend
    the laptop goes for about [$700](item_value) used
    hold the necklace please, I'll come get it [Wednesday](redemption_date)
    I borrowed [$150](loan_amount) on [April 6](pledged_date) and can pay off [$90](payment_amount) of it
    [$50](loan_amount) is all I need to borrow
    if I pay [80 dollars](payment_amount) now can I collect the drill on [the 28th](redemption_date)
    It's a [$1500](item_value) bracelet and it's been in your safe since [July 19](pledged_date).
translation_agency:
  entities:
    source_language: [language that the document is written in, "German | Japanese | Arabic"]
    target_language: [language to translate the document into, "English | French | Korean"]
    page_count: [number of pages in the document, "2 | twelve | 40"]
    copy_count: [number of certified copies to print, "1 | three | 5"]
  messages: |
    I need an [Italian](target_language) version of my [Polish](source_language) birth certificate
    [3](copy_count) stamped copies please, the diploma is [2](page_count) pages
    the contract is all in [French](source_language) and I can't read a word
    how much to put [eighteen](page_count) pages into [Dutch](target_language)
    [Ukrainian](source_language) > [Spanish](target_language), how fast can you do it?
    The embassy only accepts [German](target_language), but the original is [Turkish](source_language).
    can you print me [four](copy_count) of them when it's done
    page count is [27](page_count), translating from [English](source_language)
    we want our [Swedish](source_language) manual available in [Thai](target_language) too
    Make it [two](copy_count) certified sets of the [six](page_count) page judgment.
    end result should be in [Portuguese](target_language)
    into [Greek](target_language) out of [Hebrew](source_language), and I need [2](copy_count) printouts
car_insurance_claim:
  entities:
    driver_name: [person who was driving the insured car, "Anna Weiss | Carlos | Mr Patel"]
    other_driver_name: [person who was driving the other vehicle, "John Reed | Mei | Mrs Olsen"]
    witness_name: [person who saw the accident, "Laura Kim | Ahmed | Mr Dunn"]
    insured_plate: [licence plate of the insured car, "KT19 XRB | 7ABC123 | LM62 ODE"]
    other_plate: [licence plate of the other vehicle, "BD51 SMR | 4XYZ987 | YR08 KLP"]
  messages: |
    [Peter Holt](other_driver_name) reversed his van into us while [Sofia](driver_name) was at the wheel of our car
    A neighbour, [Mrs Tran](witness_name), watched the whole thing from her window.
    the truck that hit me was [WN70 PLU](other_plate), mine is [EA16 TTV](insured_plate)
    my son [Liam](driver_name) had borrowed my car when it happened
    [8KLM402](insured_plate) is the one on my policy
    he drove off but I got his plate, [5RTD771](other_plate)
    You can call [Omar Haddad](witness_name), he was at the bus stop and saw [Mr Lewis](other_driver_name) run the light and hit me
    our [GF21 NBC](insured_plate) got rear-ended by [SK65 AAW](other_plate)
    the woman in the other car gave her name as [Julie Marsh](other_driver_name)
    [Ines](witness_name) was walking past and filmed it, [Rob](driver_name) was driving my car
    a taxi, reg [PO12 JHK](other_plate), scraped my door. cabbie is called [Carlos](other_driver_name)
    It was my wife [Helen Cho](driver_name) driving, in our Honda [6TYU310](insured_plate)
coworking_space:
  entities:
    desk_count: [number of desks to rent, "2 | five | 12"]
    month_count: [length of the contract in months, "3 | six | 18"]
    parking_space_count: [number of parking spaces to rent, "1 | two | 4"]
    current_branch: [location where the member works now, "Shoreditch | Riverside | Old Town"]
    requested_branch: [location that the member wants to move to, "Camden | Harbour Point | Midtown"]
  messages: |
    we'd sign for [9](month_count) months if you have [7](desk_count) desks together
    can I switch to [Soho](requested_branch)? [Camden](current_branch) is too far from my new flat
    [three](parking_space_count) of us drive so we need that many spots in the garage
    Any room at [Kings Cross](requested_branch) for [four](desk_count) workstations?
    we've outgrown [Canal Street](current_branch)
    desks: [10](desk_count), parking: [2](parking_space_count), months: [12](month_count)
    I'm based at [Midtown](current_branch) but would prefer [Riverside](requested_branch)
    just a [two](month_count) month trial with [one](desk_count) hot desk
    add [5](parking_space_count) car spaces to our [24](month_count) month agreement
    [Eastgate](requested_branch) would suit us better than where we sit now in [Westfield](current_branch)
    seating for [fifteen](desk_count) people please
    thinking of leaving [Docklands](current_branch) for [Old Town](requested_branch), for [six](month_count) months at first
prescription_transfer:
  entities:
    old_pharmacy: [pharmacy that holds the prescription now, "Walgreens | Main Street Drugs | Costco"]
    new_pharmacy: [pharmacy that should receive the prescription, "CVS | Rite Aid | Oakwood Pharmacy"]
    patient_name: [person who takes the medicine, "Ellen Ford | Raj | Mr Gomez"]
    prescriber_name: [clinician who wrote the prescription, "Alan Wu | Novak | Sara Klein"]
    collector_name: [person who will pick up the medicine for the patient, "Nina | Paul Adams | Jorge"]
  messages: |
    please move my script to [Walgreens](new_pharmacy), it's sitting at [Safeway](old_pharmacy)
    [Tina](collector_name) will pick up the inhaler for [George Hale](patient_name)
    it was written by [Amy Stone](prescriber_name) for my dad, [Victor Lund](patient_name)
    [CVS](old_pharmacy) is closing down so I have to take my refills elsewhere
    From now on I want to fill everything at [Kroger](new_pharmacy).
    [Mrs Abbott](patient_name) is housebound so hand her tablets to [Denise](collector_name)
    [Okafor](prescriber_name) put [Lucy](patient_name) on a higher dose last week
    can [Hillside Chemist](new_pharmacy) take over from [Rite Aid](old_pharmacy)?
    I'm sending my brother [Marco](collector_name) to get it
    get it out of [Walmart](old_pharmacy) and over to [Costco](new_pharmacy), the patient is [Jo Park](patient_name)
    the signature on the prescription says [Henry Blake](prescriber_name)
    [Sara](patient_name) has run out of her pills, [Will Turner](collector_name) can swing by for them after work
utility_meter:
  entities:
    previous_reading: [meter reading on the last bill, "10432 | 5521 | 88710"]
    current_reading: [what the meter shows now, "10988 | 6034 | 90125"]
    account_number: [the customer's account number, "48213 | 770145 | 3092"]
    move_out_date: [day when the customer leaves the old home, "1 May | Friday | August 31"]
    move_in_date: [day when the customer takes over the new home, "3 May | Monday | September 1"]
  messages: |
    meter says [23871](current_reading) this morning, last bill had [23410](previous_reading)
    hi, account [66120](account_number), I want to submit [7745](current_reading)
    we get the keys to the new place on [9 June](move_in_date) and hand back the old ones [15 June](move_out_date)
    It's gone up to [41290](current_reading) from [40007](previous_reading), can that be right?
    last quarter you recorded [9156](previous_reading)
    I'm vacating on [Monday](move_out_date), customer no. [51877](account_number)
    just looked and the dial is on [30562](current_reading)
    my new tenancy begins [October 4](move_in_date)
    put [12044](current_reading) on [908311](account_number) please, that's today's reading
    Final night in this flat is [28 February](move_out_date) and we're in the house from [1 March](move_in_date).
    it was [6620](previous_reading) back then and now its [7018](current_reading)
    why does the old statement for [20456](account_number) show a reading of [77301](previous_reading)
funeral_flowers:
  entities:
    deceased_name: [person who has died, "Harold Finch | Margaret | Uncle Joe"]
    sender_name: [person whom the flowers are from, "Claire | Daniel Moss | Aunt Bea"]
    recipient_name: [mourner who should receive the flowers, "Susan Hart | Michael | Mrs Young"]
    flower_color: [colour of the flowers, "white | pale pink | yellow"]
    ribbon_color: [colour of the ribbon, "navy | gold | black"]
  messages: |
    a wreath in memory of [Walter Briggs](deceased_name), signed from [Joanne](sender_name)
    [cream](flower_color) roses tied with [dark green](ribbon_color) please
    Send lilies to [Edith](recipient_name), she just lost her husband [Frank](deceased_name).
    could the bow be [white](ribbon_color) and the carnations [red](flower_color)
    the card should say with love, [Marcus](sender_name)
    [Paula Dean](sender_name) would like a bouquet delivered to [Mr Singh](recipient_name)
    [Claire](deceased_name) passed away on Sunday and she always loved [purple](flower_color) irises
    I'd like a [silver](ribbon_color) sash across the spray
    make sure [Teresa](recipient_name) gets them before the service for [Grandpa Lou](deceased_name)
    all the blooms in [blue](flower_color), on behalf of [Ian Cross](sender_name)
    It's for the widow, [Mrs Kowalski](recipient_name). Ribbon in [lilac](ribbon_color).
    we're burying [Michael](deceased_name) next week and I need something for the casket
machine_spare_parts:
  entities:
    faulty_part_number: [number of the part that has failed, "BX-2201 | 77-410A | HP9034"]
    replacement_part_number: [number of the part to order in its place, "BX-2240 | 81-115C | HP9100"]
    machine_serial: [serial number of the machine, "MZ-5583 | 20-994K | TR4471"]
    order_quantity: [how many parts to order, "2 | ten | 25"]
    stock_quantity: [how many parts the customer still has, "1 | three | 14"]
  messages: |
    [KL-3310](faulty_part_number) cracked again, send the reinforced [KL-3390](replacement_part_number)
    we're down to [two](stock_quantity) on the shelf so ship [twelve](order_quantity)
    can I fit [55-208B](replacement_part_number) instead of the burnt out [55-200A](faulty_part_number)
    The press with [QD7782](machine_serial) on its nameplate is leaking oil.
    [6](order_quantity) more please, only [4](stock_quantity) left here
    lathe [VN-1045](machine_serial) has a seized bearing, [GR2216](faulty_part_number)
    put [30](order_quantity) of [ZT-880](replacement_part_number) on the next truck
    our stores still hold [eight](stock_quantity), is that enough for a year
    [HP9100](faulty_part_number) keeps overheating
    I was told to buy [43-771D](replacement_part_number) for our mixer, serial [18-302M](machine_serial)
    have [5](stock_quantity), want to buy [20](order_quantity)
    swap the worn [AC-114](faulty_part_number) in machine [AC-9920](machine_serial) for a new [AC-118](replacement_part_number)
recruitment_agency:
  entities:
    current_salary: [what the candidate earns now, "45k | £38000 | $90000"]
    desired_salary: [what the candidate wants to earn, "55k | £50000 | $110000"]
    current_employer: [company where the candidate works now, "Siemens | Tesco | Acme Labs"]
    target_employer: [company that the candidate wants to join, "Google | Unilever | Northwind"]
    notice_period: [time that the candidate must work after resigning, "two weeks | 3 months | 30 days"]
    experience_length: [how long the candidate has worked in the field, "five years | 18 months | 10 years"]
  messages: |
    wouldn't move for less than [70k](desired_salary), I'm on [62k](current_salary)
    I'd love to get into [Spotify](target_employer) after all this time at [Oracle](current_employer)
    I've been doing payroll for [6 months](experience_length) and could leave after giving [one month](notice_period)
    [Google](current_employer) pays me [$140000](current_salary) at the moment
    any openings at [Airbus](target_employer) around [£60000](desired_salary)?
    My contract makes me stay [12 weeks](notice_period) once I quit.
    [eight years](experience_length) in logistics, presently with [DHL](current_employer)
    hoping to go from [£29000](current_salary) to [£35000](desired_salary)
    please don't tell my boss at [Barclays](current_employer) that I applied to [Revolut](target_employer)
    is [9 months](experience_length) of coding enough for [Shopify](target_employer)
    [80k](desired_salary) is my goal, and I can start [six weeks](notice_period) after handing in my resignation
    last payslip works out to [55k](current_salary) a year
dog_boarding:
  entities:
    dog_name: [name of the dog, "Max | Bella | Charlie"]
    owner_name: [name of the dog's owner, "Emma | Jack Wilson | Sophie"]
    emergency_contact: [person to call if the owner cannot be reached, "Oliver | Lucy Grant | Sam"]
    drop_off_day: [day when the dog arrives, "Monday | July 4 | tomorrow"]
    pick_up_day: [day when the dog goes home, "Sunday | July 12 | next Friday"]
  messages: |
    Hi it's [Molly](owner_name), have you got a kennel free for [Oscar](dog_name)?
    I'd fetch him [Thursday](pick_up_day) if I can bring him in [Monday](drop_off_day)
    if I don't answer ring [Max](emergency_contact)
    [Sophie](dog_name) needs her worming tablet with breakfast
    can she stay until [August 9](pick_up_day)
    [Toby](dog_name) belongs to [Ruby Ellis](owner_name) and is coming to you on [Saturday](drop_off_day)
    We fly out [June 2](drop_off_day) so you'd have him from that morning, collecting [June 16](pick_up_day)
    my sister [Daisy](emergency_contact) is the backup in case anything happens to [Milo](dog_name)
    booking under [Charlie Ward](owner_name), it's my beagle [Alfie](dog_name)
    she's going home [tomorrow](pick_up_day) right?
    leaving [Rosie](dog_name) with you [next Tuesday](drop_off_day)
    This is [Leo](owner_name). I'll have no signal so use [Hannah Price](emergency_contact) for anything urgent.
currency_desk:
  entities:
    sell_currency: [currency that the customer hands over, "euros | USD | pounds"]
    buy_currency: [currency that the customer receives, "yen | CHF | pesos"]
    order_branch: [branch where the order was placed, "Leeds | Victoria Station | Bristol"]
    collection_branch: [branch where the customer will collect the money, "Heathrow | York | Market Square"]
  messages: |
    I need [euros](buy_currency) and I'll be paying in [zloty](sell_currency)
    got a pile of leftover [yen](sell_currency) to get rid of
    ordered at [Reading](order_branch) but can I get the cash at [Gatwick](collection_branch)
    how many [baht](buy_currency) would I get for my [dollars](sell_currency)
    change [CAD](sell_currency) into [GBP](buy_currency) pls
    Have it waiting at [Leeds](collection_branch), I'll pass by on my way to work.
    the clerk in [Oxford](order_branch) took my order for [rupees](buy_currency) yesterday
    do you take [kroner](sell_currency)? I want to walk out with [pounds](buy_currency)
    I'll pick up in [Bath](collection_branch) what I reserved at the [Cardiff](order_branch) counter
    going on holiday so I'm after some [rand](buy_currency)
    swap my [francs](sell_currency) for [lira](buy_currency), collecting at [Euston](collection_branch)
    I filled in the order form at your [York](order_branch) shop and heard nothing
print_shop:
  entities:
    print_width: [width of the print, "60 cm | 24 inches | 2 m"]
    print_height: [height of the print, "90 cm | 36 inches | 1 m"]
    margin_size: [blank border around the artwork, "2 cm | 1 inch | 10 mm"]
    text_color: [colour of the lettering, "black | red | dark blue"]
    background_color: [colour behind the lettering, "white | light grey | yellow"]
  messages: |
    banner [80 cm](print_height) tall and [3 m](print_width) across
    [white](text_color) writing on [green](background_color)
    leave [5 cm](margin_size) empty all the way round
    I want a [black](background_color) sign with the words in [gold](text_color)
    The wall only fits something [40 inches](print_width) wide.
    top to bottom it should be [120 cm](print_height), with a [3 cm](margin_size) border
    can the font be [orange](text_color) so it stands out against the [navy](background_color)
    [18 inches](print_height) high, [12 inches](print_width) wide, [2 inches](margin_size) of blank edge
    make the backdrop [pale blue](background_color)
    side to side [150 cm](print_width) and letters in [maroon](text_color)
    is a [15 mm](margin_size) margin enough on a poster that stands [1 m](print_height)
    on [red](background_color), put our slogan in [yellow](text_color)
school_office:
  entities:
    pupil_name: [the child who attends the school, "Noah | Amelia Brown | Zara"]
    parent_name: [the child's parent, "Rachel | Imran Khan | Steve"]
    teacher_name: [the child's teacher, "Mr Hill | Joan Baker | Ms Diaz"]
    first_absent_day: [first day that the child is away, "Monday | 4 March | today"]
    return_day: [day when the child is back at school, "Thursday | 11 March | tomorrow"]
  messages: |
    This is [Dana](parent_name), [Eli](pupil_name)'s mum. He has a fever.
    she'll be back [Monday](return_day), she's been off since [Wednesday](first_absent_day)
    please tell [Kate Morris](teacher_name) that [Jamal](pupil_name) will miss her maths lesson
    [Freya](pupil_name) is away starting [19 May](first_absent_day)
    expect him in class again on [2 October](return_day)
    [Mr Ahmed](parent_name) here, about my daughter who is taught by [Mrs Cole](teacher_name)
    keeping [Steve](pupil_name) home [tomorrow](first_absent_day), should be in again [Friday](return_day)
    [Ms Novak](teacher_name) set homework but [Isla Reid](pupil_name) never got the sheet
    the father, [Tony Marsh](parent_name), will sign the absence form
    [today](return_day) is her first day back after chickenpox
    I'm writing about [Arjun](pupil_name), off from [Thursday](first_absent_day). Regards, [Meera Shah](parent_name)
    who is covering now that [Paul Simmons](teacher_name) has stopped teaching year 4
auction_house:
  entities:
    maximum_bid: [highest amount that the buyer will bid, "£500 | 2000 euros | £75"]
    reserve_price: [lowest amount that the seller will accept, "£300 | 1500 euros | £60"]
    estimate: [the auction house's valuation, "£400 | 1800 euros | £90"]
    artist_name: [person who made the work, "Mary Fedden | Hockney | Lucie Rie"]
    previous_owner: [person who used to own the work, "Lord Ashby | Peggy Lane | Getty"]
  messages: |
    bid for me up to [£1200](maximum_bid), I know you valued it at [£900](estimate)
    don't let my vase go for under [£250](reserve_price)
    it's a landscape painted by [Edith Cowan](artist_name) that once belonged to [Arthur Penn](previous_owner)
    Your specialist reckoned [3000 euros](estimate) so I won't sell below [2400 euros](reserve_price).
    [£640](maximum_bid) is as high as I'll go on the clock
    from the estate of [Nora Whitfield](previous_owner), a bronze by [Rodin](artist_name)
    why is the catalogue guide only [£150](estimate)
    [Elton John](previous_owner) had this print hanging in his house for years
    anything signed [Lowry](artist_name) coming up? I could stretch to [£8000](maximum_bid)
    I'd part with it for [£480](reserve_price) minimum, it was carved by [Tom Ridley](artist_name)
    [Hockney](previous_owner) bought it in the seventies directly from the potter, [Ann Stokes](artist_name)
    if it's appraised at [700 euros](estimate), would my limit of [850 euros](maximum_bid) win it
warehouse_stock:
  entities:
    source_bin: [bin that the stock is taken from, "A12 | C-04 | B7"]
    destination_bin: [bin that the stock is put into, "D3 | F-11 | A20"]
    moved_quantity: [number of cartons moved, "10 | forty | 6"]
    damaged_quantity: [number of cartons that are damaged, "2 | one | 15"]
    missing_quantity: [number of cartons that cannot be found, "3 | five | 12"]
  messages: |
    put [24](moved_quantity) cartons in [E9](destination_bin), they came out of [B15](source_bin)
    [4](damaged_quantity) were crushed and [7](missing_quantity) just aren't there
    emptied [D3](source_bin) this morning
    shifted [eighteen](moved_quantity) across but [two](damaged_quantity) got soaked
    [G-02](destination_bin) is being topped up from [H-14](source_bin)
    we're short by [9](missing_quantity) on the count
    Everything's now been stacked in [A12](destination_bin).
    pull [30](moved_quantity) off [K4](source_bin) for me
    can't locate [six](missing_quantity), and another [three](damaged_quantity) have split open
    [C8](source_bin) to [C19](destination_bin), [50](moved_quantity) boxes
    forklift went through [5](damaged_quantity) of them on the way into [J-07](destination_bin)
    [11](missing_quantity) unaccounted for after we relocated [60](moved_quantity)
mobile_number_porting:
  entities:
    number_to_keep: [phone number to transfer to the new provider, "07700 900123 | 555-0142 | 07700 900871"]
    temporary_number: [phone number that came with the new SIM, "07700 900456 | 555-0177 | 07700 900310"]
    contact_number: [phone number on which support can reach the customer, "07700 900789 | 555-0105 | 07700 900642"]
    old_provider: [network that the customer is leaving, "Vodafone | AT&T | Three"]
    new_provider: [network that the customer is joining, "EE | Verizon | Giffgaff"]
  messages: |
    I've had [07700 900214](number_to_keep) for ten years and don't want to lose it
    joining [Vodafone](new_provider), fed up with [O2](old_provider)
    the sim you sent shows [555-0119](temporary_number), please overwrite it with [555-0163](number_to_keep)
    call me back on [07700 900555](contact_number) if there's a problem
    [Verizon](old_provider) won't release me from my contract
    bring [555-0188](number_to_keep) over from [T-Mobile](old_provider)
    How long am I stuck with the stopgap [07700 900032](temporary_number)?
    while the port of [07700 900918](number_to_keep) is going through, reach me at my wife's phone [07700 900467](contact_number)
    just signed up with [Mint](new_provider) and they assigned me [555-0131](temporary_number) for now
    moving to [Sky](new_provider) from [EE](old_provider)
    text updates to [555-0150](contact_number), that's my work phone
    [Tesco Mobile](new_provider) is replacing [Lebara](old_provider) as my network
tailor_alterations:
  entities:
    current_length: [what the garment measures now, "32 inches | 80 cm | 41 inches"]
    desired_length: [what the garment should measure afterwards, "30 inches | 76 cm | 38 inches"]
    length_change: [how much to take off or let down, "2 inches | 4 cm | 1 inch"]
    fitting_day: [day when the customer comes to try the garment on, "Tuesday | 5 April | tomorrow"]
    occasion_day: [day of the event where the garment will be worn, "Saturday | 20 April | next Sunday"]
  messages: |
    shorten the trousers to [29 inches](desired_length)
    could you take the skirt up by [6 cm](length_change)
    the wedding is [Friday](occasion_day), can I pop in [Wednesday](fitting_day) to try it on
    sleeves are [66 cm](current_length) and should be [63 cm](desired_length)
    I want it to end up [36 inches](desired_length), right now it's [39 inches](current_length)
    lose [3 inches](length_change) from a [44 inches](current_length) hem
    I'm wearing it to a gala on [14 November](occasion_day)
    Can you pin it on me [Saturday](fitting_day)? It needs about [5 cm](length_change) off.
    it came from the shop at [102 cm](current_length), way too long
    [tomorrow](occasion_day) is my interview!! can you get them down to [78 cm](desired_length) by then
    book the try-on for [8 June](fitting_day) as the prom's [21 June](occasion_day)
    let it down [2 cm](length_change) so it's [90 cm](desired_length) overall
conference_av:
  entities:
    speaker_name: [person who gives the talk, "Ada Moreno | Chris | Prof Lind"]
    chair_name: [person who moderates the session, "Ben Ito | Farah | Dr Quinn"]
    original_room: [room where the talk was scheduled, "Hall A | Room 12 | Cedar Suite"]
    new_room: [room that the talk moves to, "Hall C | Room 3 | Maple Suite"]
    talk_duration: [length of the talk itself, "30 minutes | an hour | 45 min"]
    question_duration: [time for audience questions, "10 minutes | 15 min | five minutes"]
  messages: |
    [Lena Fox](chair_name) will introduce [Dr Abara](speaker_name), who's presenting on batteries
    we need [Hall B](new_room) because [Room 7](original_room) is too small
    allow [20 minutes](question_duration) for Q&A after a [15 min](talk_duration) presentation
    [Farah](speaker_name) is giving the keynote and wants a lapel mic
    projector's dead in [Hall C](original_room), get us out of there
    She speaks for [40 minutes](talk_duration), then the floor is open for [ten minutes](question_duration).
    the session hosted by [Prof Meyer](chair_name) has been relocated to [Oak Suite](new_room)
    [Room 12](new_room) instead of [Room 5](original_room) please
    [Tariq](speaker_name)'s slides run to [25 minutes](talk_duration), and [Jen](chair_name) is keeping time as moderator
    the audience should get [half an hour](question_duration) to ask things
    programme still says [Birch Suite](original_room) for the lecture by [Yuki Mori](speaker_name), but it's now [Hall D](new_room)
    [Owen Pratt](chair_name) is chairing, he needs a handheld
farm_supplies:
  entities:
    previous_crop: [crop that grew in the field last season, "wheat | potatoes | maize"]
    planned_crop: [crop that will be sown next, "barley | beans | oilseed rape"]
    sowing_date: [when the seed goes into the ground, "mid March | 10 April | next week"]
    harvest_date: [when the crop will be brought in, "late August | 20 September | early July"]
    field_area: [size of the field to be sown, "12 acres | 5 hectares | 40 acres"]
    farm_area: [size of the whole farm, "300 acres | 90 hectares | 55 acres"]
  messages: |
    putting [oats](planned_crop) in after [sugar beet](previous_crop), what fertiliser do I need
    we farm [200 acres](farm_area) altogether but this seed is only for [25 acres](field_area)
    hoping to combine in [early September](harvest_date) if I drill by [late March](sowing_date)
    that ground was in [beans](previous_crop) last year
    can [wheat](planned_crop) follow [peas](previous_crop)?
    planting [5 October](sowing_date), so deliver before then
    It's a [7 hectares](field_area) paddock on a holding of [60 hectares](farm_area).
    just lifted the [carrots](previous_crop) and fancy trying [rye](planned_crop) there
    need a variety that's ready to cut by [mid July](harvest_date)
    enough [clover](planned_crop) seed to cover [9 acres](field_area), going in [next month](sowing_date)
    do you give discounts to an estate of [850 acres](farm_area) in total
    the [maize](planned_crop) I'm about to sow should come off around [15 October](harvest_date)
it_access_requests:
  entities:
    requester: [person who asks for the change, "Alice Wong | jsmith | Pedro"]
    new_user: [person who should be given access, "Tom Hardy | mlopez | Keiko"]
    departing_user: [person whose access should be removed, "Greg Hall | rkumar | Sandra"]
    access_start_date: [first day of access, "Monday | 1 February | today"]
    access_expiry_date: [last day of access, "Friday | 31 March | December 15"]
  messages: |
    [Nora](requester) asked me to get [Felix](new_user) added to the finance share
    revoke [tbrown](departing_user) and grant the same rights to [achen](new_user)
    it should lapse on [30 June](access_expiry_date) and kick in on [1 June](access_start_date)
    [Ravi Menon](new_user) is replacing [Julia Stern](departing_user)
    raising this on the instructions of [Martin Cole](requester)
    [Pedro](departing_user) has resigned, lock him out
    contractor [Ola](new_user) needs VPN through [Thursday](access_expiry_date)
    don't switch it on before [Friday](access_start_date)
    [dkhan](requester) wants [lwhite](departing_user) taken off the admin group
    Our intern [Sandra](new_user) joins [8 September](access_start_date) and has no login yet.
    valid till [January 10](access_expiry_date), as requested by [Bea Lang](requester)
    hand [Igor](departing_user)'s licence over to [Chloe](new_user) as of [tomorrow](access_start_date)
ferry_booking:
  entities:
    adult_count: [number of adults travelling, "2 | one | four"]
    child_count: [number of children travelling, "1 | three | 2"]
    bicycle_count: [number of bicycles taken on board, "2 | one | 5"]
    outbound_time: [time of the outward sailing, "8:15 | 10am | 13:00"]
    return_time: [time of the sailing back, "17:45 | 6pm | 20:30"]
  messages: |
    [3](child_count) kids and [2](adult_count) grown-ups
    coming back on the [16:10](return_time), heading over on the [9:40](outbound_time)
    there's [five](adult_count) of us, all over 18, and [four](bicycle_count) are bringing bikes
    is the [11am](return_time) boat home still running?
    I'll have my [two](child_count) little ones with me on the [7pm](outbound_time) out to the island
    space for [6](bicycle_count) cycles?
    out at [12:20](outbound_time) and back at [19:05](return_time) for [one](adult_count) adult
    School trip: [28](child_count) pupils with [4](adult_count) teachers.
    we want to set off at [6pm](outbound_time) and we'll return another day
    bikes [3](bicycle_count), adults [3](adult_count), under 12s [1](child_count)
    change just the homeward leg to [14:30](return_time)
    [one](child_count) toddler plus [two](adult_count) pensioners, and [one](bicycle_count) folding bike
landlord_maintenance:
  entities:
    leak_source_room: [room where the water comes from, "bathroom | kitchen | utility room"]
    damaged_room: [room that the water has damaged, "bedroom | hallway | living room"]
    noticed_time: [when the tenant first saw the problem, "yesterday | Monday morning | last night"]
    visit_time: [when the plumber can be let in, "tomorrow | Friday afternoon | 9am"]
  messages: |
    the [kitchen](damaged_room) ceiling is stained from a leak in the [ensuite](leak_source_room)
    first spotted it [Tuesday evening](noticed_time), I'm home [Thursday morning](visit_time) if someone can come
    a pipe burst in the [loft](leak_source_room) and ruined the [nursery](damaged_room)
    could you send somebody [Monday morning](visit_time)
    it's been dripping since [6am](noticed_time)
    [dining room](damaged_room) carpet is soaked, it's seeping through from the [garage](leak_source_room)
    [Saturday](visit_time) works for the repair. We found the puddle on [Wednesday](noticed_time).
    the radiator in the [bedroom](leak_source_room) is spraying water down into the [study](damaged_room)
    plaster is falling off in the [bathroom](damaged_room) because of the water from upstairs
    I can open the door at [4pm](visit_time), the broken valve is in the [cellar](leak_source_room)
    woke up [Sunday](noticed_time) to find the [lounge](damaged_room) floor warped
    pretty sure it originates in the [laundry](leak_source_room), saw it [this morning](noticed_time)
charity_donations:
  entities:
    donor_name: [person who gives the money, "Helen Brooks | Sanjay | Mr Evans"]
    fundraiser_name: [person whose sponsored challenge is supported, "Katie | Luis Ortega | Dan"]
    honoree_name: [person in whose honour or memory the gift is made, "Grandma Rose | Peter Lamb | Alice"]
    donation_amount: [amount of this gift, "£20 | $100 | 50 pounds"]
    fundraising_target: [total that the fundraiser hopes to raise, "£500 | $2000 | 1000 pounds"]
  messages: |
    I'd like to sponsor [Meg](fundraiser_name) [£30](donation_amount) for her marathon
    [Colin Webb](donor_name) is giving in remembrance of [Iris Webb](honoree_name)
    he's trying to reach [£300](fundraising_target) so here's [£150](donation_amount)
    put the gift down as coming from [Katie](donor_name)
    [Andre](fundraiser_name) is cycling to Paris as a tribute to [Uncle Ray](honoree_name)
    Will my [$500](donation_amount) get her past the [$750](fundraising_target) goal?
    dedicate it to [Dan](honoree_name) please, we miss him
    [Zoe Park](fundraiser_name)'s skydive page hasn't shown the money [Mrs Gill](donor_name) sent
    we're aiming for [200 pounds](fundraising_target) from the bake sale
    charge my card [£500](donation_amount), name's [Robert Nash](donor_name)
    in honour of [Nana Jean](honoree_name), [$40](donation_amount) from [Tess](donor_name)
    how close is [Hamid](fundraiser_name) to his [£1500](fundraising_target)

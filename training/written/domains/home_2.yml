waste_collection:
  entities:
    waste_stream:
      aliases: ["bin type"]
      descriptions: ["category of rubbish", "which of the kerbside collections they mean"]
      closed: true
      values: "recycling | general waste | garden waste | food waste | glass | paper and card | compost | landfill | plastics"
    postcode:
      aliases: ["zip", "postal code"]
      descriptions: ["postal code of the home", "code we use to look up the round"]
      values: "LS6 2QT | 97214 | m14 5rb | EH10 4AX | K1A 3Z9 | 3056 | BS78NN | 60614-2210 | D08 X2F4 | cf24 3dg | 1017 KT | N4 1EE | 02139 | TR11 9ZP"
    bulky_item:
      aliases: ["large item"]
      descriptions: ["object to get rid of", "big thing that the resident wants taken away"]
      values: "mattress | fridge freezer | sofa | chest of drawers | trampoline | washing machine | TV | roll of carpet | wardrobe | lawnmower | cot | three piece suite | bike frame | dining table"
    bin_problem:
      aliases: ["issue"]
      descriptions: ["what happened to the bin", "word for what went wrong, so we can route the report"]
      closed: true
      values: "missed | stolen | damaged | skipped | half emptied | split | knocked over | set on fire | left behind"
    collection_day:
      aliases: ["pickup date"]
      descriptions: ["day of a collection", "date the lorry is due or wanted"]
      pool: date
      values: "Tuesday | this Friday | 27 December | Easter Monday | Jan 2 | thursday | 15/08 | next Wed | May 6th | Boxing Day | Monday 11th | 3rd of June | Sat | 2026-02-17"
    bin_size:
      aliases: ["capacity"]
      descriptions: ["size of container", "how big a bin, by volume or in plain words"]
      values: "240 litre | 140L | large | small | 64 gallon | 360 l | slimline | 1100-litre | family size | 23 litre | 96-gal | medium | 55L | standard"
  intents:
    check_schedule:
      description: "find out when bins go out"
      templates: |
        {postcode} {waste_stream}
        is it {waste_stream} on {collection_day}
        When's the next pickup for {postcode}?
        just moved to {postcode} and everyone has their {waste_stream} out, have I got the week wrong
        are the crews working {collection_day}
        remind me the night before {waste_stream} goes
        {collection_day} still ok for {postcode} with the roadworks?
        what time do they normally come
        do you empty {bin_size} bins on the same round
    report_bin:
      description: "report a problem or ask for a bin"
      templates: |
        {waste_stream} bin {bin_problem}
        Our bin was {bin_problem} on {collection_day}, we're at {postcode}.
        need a {bin_size} {waste_stream} bin
        {bin_problem} AGAIN. third time!!
        the {bin_size} one got {bin_problem}, do I pay for that
        With twins in nappies we can't manage, may we have the {bin_size} version?
        every bin in {postcode} has been {bin_problem}
        {bin_size} please, not what you sent
        the foxes have been at the bags
    bulky_pickup:
      description: "have a large item removed"
      templates: |
        collect {bulky_item} {collection_day}
        how much to take a {bulky_item} from {postcode}
        Can a broken-up {bulky_item} go in with the {waste_stream}?
        {bulky_item} {postcode} {collection_day}
        someone's dumped a {bulky_item} in the alley
        I'm 84 and can't get the {bulky_item} down the steps, will the men come inside
        forget the {bulky_item}, my neighbour wants it
        is there a slot before {collection_day}
        does it matter if the {bulky_item} gets rained on

security_cameras:
  entities:
    camera_name:
      aliases: ["device label", "cam"]
      descriptions: ["name of a camera", "label the owner typed in for one of their cameras"]
      values: "Front Door | side of the house | Eye on the Shed | driveway 2 | Top of the Stairs | my workshop | Back Gate | CAM-04 | Where the Bins Are | patio | Over the Garage | Gran's Hallway | chicken watch | End of the Garden"
    detection:
      aliases: ["event type"]
      descriptions: ["what triggered a recording", "class of thing the camera can recognise"]
      closed: true
      values: "motion | person | vehicle | animal | package | sound | face | smoke alarm | glass break"
    clip_time:
      aliases: ["timestamp"]
      descriptions: ["time of day", "clock time that bounds footage or a quiet period"]
      pool: time
      values: "2am | 23:15 | midnight | half three | 6:40 pm | noon | 04:00 | ten past one | 9 | 7.30am | sunrise | 17:55 | eleven at night | 1 PM"
      roles:
        start: "when the period begins"
        end: "when the period ends"
    sensitivity:
      aliases: ["trigger level"]
      descriptions: ["detector sensitivity", "how easily it should go off"]
      closed: true
      values: "low | medium | high | lowest | highest | normal | max | very low"
    share_email:
      aliases: ["recipient address"]
      descriptions: ["an email address", "who gets the clip or the invite, by email"]
      pool: email
      values: "pc.hale@example.com | claims@example.com | dad1958@example.com | Nina.Roy@example.com | watch+elm@example.com | j_okoro@example.com | sam at example dot com | flat2@example.com | t.berg@mail.example.com | INFO@EXAMPLE.COM | lettings-team@example.com | mk@example.com | aunt.viv@example.com | r2lopez@example.com"
    retention:
      aliases: ["keep for"]
      descriptions: ["length of time", "how long footage or access should last"]
      pool: duration
      values: "30 days | a week | 48 hours | two months | 24h | a fortnight | 90 days | one year | three nights | 6 weeks | 72 hrs | ten days | half a year | 14d"
  intents:
    view_footage:
      description: "watch live or recorded video"
      templates: |
        show {camera_name}
        {camera_name} {clip_time.start} to {clip_time.end}
        Any {detection} events on {camera_name} since {clip_time.start}?
        I heard a crash around {clip_time}, what did {camera_name} see
        everything up to {clip_time.end}, beginning at {clip_time.start}
        last {detection} clip
        put {camera_name} on the telly
        can I go back {retention} on {camera_name}
        why is the picture so grainy
    configure_alerts:
      description: "change detection and alerts"
      templates: |
        {camera_name} sensitivity {sensitivity}
        mute {detection} alerts from {clip_time.start} until {clip_time.end}
        Set {detection} detection to {sensitivity}, the tree keeps setting it off.
        {sensitivity} was no good, it never saw the postman
        snooze {camera_name} for {retention}
        only ping me for {detection} stuff
        keep it on {sensitivity} till {clip_time.end}
        {camera_name} {detection} {sensitivity}
        I'm getting far too many notifications
    share_or_keep:
      description: "share or retain recordings"
      templates: |
        send the {clip_time} clip to {share_email}
        give {share_email} access to {camera_name} for {retention}
        keep recordings for {retention}
        Remove {share_email}, they've moved out.
        the police want {clip_time.start} through {clip_time.end}, their address is {share_email}
        {share_email} never got the link
        wipe {detection} videos older than {retention}
        who else can see {camera_name}?
        copy {share_email} in on {detection} alerts

wedding_planner:
  entities:
    venue:
      aliases: ["wedding location"]
      descriptions: ["name of a venue", "place hired for the vows or the party"]
      values: "Thornby Hall | St Mary of the Angels | The Barn at Fox Hollow | Lakeview Pavilion | islington town hall | Villa Serena | The Old Mill | Castle Drummond | House on the Hill | Pier 9 Loft | Our Lady of the Sea | Orchard & Vine | Hotel Bellevue | the Glasshouse"
      roles:
        ceremony: "where the couple marry"
        reception: "where the party is held afterwards"
    wedding_date:
      aliases: ["big day"]
      descriptions: ["date of the wedding", "day the couple have picked or are considering"]
      pool: date
      values: "14 June | September 5th 2027 | 08/08/26 | New Year's Eve | May 23 | Saturday 3 October | 1st of March | Valentine's Day | 2027-07-10 | aug 30 | Midsummer's Day | Dec 12th | 19.04.2027 | Friday the 13th"
    guest_count:
      aliases: ["headcount"]
      descriptions: ["number of guests", "how many people are invited"]
      pool: number
      values: "80 | 120 | forty | two hundred | 65 | 12 | a hundred and ten | 350 | thirty-five | 95 | 150 | sixty | 24 | 500"
    style:
      aliases: ["theme", "vibe"]
      descriptions: ["look of the day", "adjective for the feel they are going for"]
      values: "rustic | boho | black tie | vintage | minimalist | traditional | art deco | relaxed | glam | woodland | modern | gothic | festival-style | romantic"
    supplier_type:
      aliases: ["vendor category"]
      descriptions: ["kind of supplier", "trade they need to hire for the day"]
      values: "photographer | florist | celebrant | make-up artist | cake maker | videographer | toastmaster | chauffeur | calligrapher | caterer | master of ceremonies | henna artist | marquee company | magician"
    guest_name:
      aliases: ["invitee"]
      descriptions: ["a guest", "name of someone on the invitation list"]
      pool: person
      values: "Uncle Ray | Priya Nair | Tom Ashworth | Auntie Bola | jess | Dr Feldman | Carlos Ruiz | Grandpa Joe | Mei-Ling Ho | Rev. Clarke | sasha volkov | Hattie | Mr Osei | Anne van Dijk"
    seating_relation:
      aliases: ["placement"]
      descriptions: ["where to seat someone relative to others", "phrase that says together or apart"]
      closed: true
      values: "next to | opposite | far from | beside | nowhere near | behind | close to | across from"
  intents:
    plan_venue:
      description: "choose venues and a date"
      templates: |
        is {venue} free on {wedding_date}
        vows at {venue.ceremony} then on to {venue.reception}
        {style} places for {guest_count}
        The party's at {venue.reception} but we actually marry at {venue.ceremony}.
        {venue} {wedding_date} {guest_count} guests
        can {venue} hold {guest_count}?
        we need a coach to take {guest_count} from the service at {venue.ceremony} to dinner at {venue.reception}
        just got engaged and have no idea where to start!
        we've changed it to {wedding_date}
    find_supplier:
      description: "find or manage suppliers"
      templates: |
        {supplier_type} {wedding_date}
        Know a good {supplier_type} who does {style} weddings?
        our {supplier_type} has pulled out and it's on {wedding_date}, help
        does {venue} let you bring your own {supplier_type}
        think {style}, nothing cheesy
        {guest_name} recommended a {supplier_type} but I lost the card
        How much should I tip the {supplier_type}?
        would {style} decor look silly at {venue}
        which deposits are still unpaid
    manage_guests:
      description: "handle replies and seating"
      templates: |
        put {guest_name} {seating_relation} the top table
        {guest_name} is coming after all
        Whatever you do, seat {guest_name} {seating_relation} my mother.
        has {guest_name} replied
        that takes us to {guest_count}
        {guest_name} {seating_relation} the best man
        who's sitting {seating_relation} {guest_name}?
        {guest_name} can't do the church bit and will join us for the evening at {venue.reception}
        send all {guest_count} a {style} save the date for {wedding_date}

funeral_director:
  entities:
    deceased_name:
      aliases: ["person who died"]
      descriptions: ["name of the deceased", "whose funeral it is, not the caller"]
      pool: person
      values: "Margaret Ellis | Harold J. Finch | Mr Singh | Doris | Giuseppe Conti | edna pratt | Father Brennan | Wanjiru Kamau | Bill O'Dowd | Mrs Lam | Ruth Abramson | Stan | Maria da Luz | Captain Ian Frost"
    relationship:
      aliases: ["kinship"]
      descriptions: ["family tie", "what the person who died was to the caller"]
      values: "mother | dad | husband | wife | grandmother | brother | aunt | father-in-law | partner | best friend | nan | stepson | great uncle | sister"
    funeral_type:
      aliases: ["form of service"]
      descriptions: ["kind of funeral", "how the family want the person laid to rest"]
      closed: true
      values: "burial | cremation | direct cremation | woodland burial | memorial service | burial at sea | green funeral | celebration of life"
    service_time:
      aliases: ["funeral date"]
      descriptions: ["when the service is", "day and maybe hour of the funeral or chapel visit"]
      pool: datetime
      values: "Friday at 11 | next Monday | 12 November at 2pm | Thursday morning | tomorrow afternoon | March 8th | Wed 10:30 | 04/02 at noon | Saturday the 19th | this Tuesday at three | 22 Jan 13:45 | next friday midday | June 2 at 9.15 | Sunday"
    coffin_material:
      aliases: ["casket finish"]
      descriptions: ["what the coffin is made from", "material picked for the casket or urn"]
      closed: true
      values: "oak | wicker | pine | cardboard | mahogany | bamboo | willow | steel | walnut veneer"
    reading_title:
      aliases: ["poem", "reading"]
      descriptions: ["title of a poem or passage", "piece to be read out during the service"]
      values: "Do Not Stand at My Grave | Psalm 23 | Crossing the Bar | death is nothing at all | Remember | The Lord's Prayer | She Is Gone | Footprints in the Sand | Let Me Go | a time for everything | Afterglow | Miss Me but Not for Long | John 14:1-6 | The Road to the Sea"
    charity:
      aliases: ["donation recipient"]
      descriptions: ["charity for donations", "good cause that mourners give to instead of flowers"]
      values: "St Luke's Hospice | Friends of the Cottage Hospital | RNLI | Hearts for Life | Macmillan | dogs trust | Help at Home | Mind | Save the Old Woods | Red Cross | Age Well Together | Ward 9 Fund | Water for All | Marie Curie"
  intents:
    arrange_funeral:
      description: "begin arrangements"
      templates: |
        My {relationship} {deceased_name} passed away last night.
        cost of a simple {funeral_type}
        my {relationship} always wanted a {funeral_type}, could it be {service_time}
        {deceased_name} {funeral_type} {service_time}
        I don't know what I'm supposed to do first
        Is {coffin_material} allowed for a {funeral_type}?
        we think {deceased_name} had a prepaid plan with you
        family are coming from abroad so nothing before {service_time}
        it's for my {relationship}
    plan_service:
      description: "choose details of the service"
      templates: |
        we'd like {reading_title} at the end
        {coffin_material} please, with plain handles
        Could the minister read {reading_title}? It was my {relationship}'s favourite.
        {reading_title} on the back page, under the photo of {deceased_name}
        we've talked it over and would prefer the {coffin_material} one for {deceased_name}
        no flowers, donations to {charity}
        take out {reading_title}, I won't get through it
        how long is {reading_title} read aloud
        {coffin_material} casket price
    mourner_enquiry:
      description: "ask about attending or giving"
      templates: |
        when is the {funeral_type} for {deceased_name}
        I'd like to give to {charity} in memory of {deceased_name}
        May I come and sit with my {relationship} {service_time}?
        how much has been raised for {charity} so far
        is {service_time} being streamed
        {charity} say they haven't received the collection
        Could I have a copy of {reading_title} from the service for {deceased_name}?
        should I wear black
        {charity} looked after my {relationship} so well, please mention them

event_catering:
  entities:
    menu_package:
      aliases: ["set menu"]
      descriptions: ["name of one of our menus", "catering package as it's titled in the brochure"]
      values: "Taste of the Levant | Working Lunch B | A Bit of Everything | the full spread | Fire and Smoke | Tea for the Team | Gold | Little Bites | Best of British | rise and shine | Feast from the East | Menu 3 | Down on the Farm | Street Eats Deluxe"
    headcount:
      aliases: ["covers", "portions"]
      descriptions: ["number of people to feed", "how many we are cooking for"]
      pool: number
      values: "30 | fifteen | 120 | 48 | two dozen | 200 | eighty | 9 | 65 | twenty-two | 1,000 | 18 | fifty | 275"
      roles:
        adults: "number of grown-ups"
        children: "number of children"
    serving_style:
      aliases: ["format"]
      descriptions: ["how food is served", "whether we plate it, lay it out or just deliver"]
      closed: true
      values: "buffet | plated | family style | drop-off | sit-down | self-serve | boxed | tray service"
    allergen:
      aliases: ["intolerance"]
      descriptions: ["food to avoid", "what a guest is allergic to"]
      values: "peanuts | gluten | shellfish | sesame | dairy | eggs | tree nuts | soya | celery | mustard | fish | lupin | sulphites | cow's milk"
    occasion:
      aliases: ["event type"]
      descriptions: ["kind of event", "what the get-together is for"]
      values: "christening | retirement do | 50th birthday | product launch | wake | bar mitzvah | board meeting | graduation party | baby shower | Diwali party | team away day | golden anniversary | housewarming | charity gala"
    budget_per_head:
      aliases: ["per person spend"]
      descriptions: ["price for each guest", "what they want to spend a head"]
      pool: money
      values: "£15 | $40 | twenty quid | 32 euros | £8.50 | $22.75 | a tenner | 55 dollars | €18 | thirty pounds | 12.95 | £100 | 25 bucks | CHF 60"
    client_company:
      aliases: ["organisation"]
      descriptions: ["business placing the order", "firm whose name goes on the invoice"]
      pool: company
      values: "Harlow & Finch | Brightwave Ltd | Bank of the Valleys | nordtek | Oakfield Primary School | KLP Legal | Made by Many Hands | Zenith Labs Inc. | Patel and Sons | 4Front Media | Quill | Redgate Logistics | Studio Nine | AVX GmbH"
  intents:
    request_quote:
      description: "price up an event"
      templates: |
        {occasion} for {headcount}, {serving_style}
        What can you do for {budget_per_head} a head?
        {headcount.adults} adults {headcount.children} kids {menu_package}
        I'm organising a {occasion} for {client_company} and have been told not to go over {budget_per_head} each
        is {menu_package} too much for a {occasion}
        {menu_package} {serving_style} price
        There'll be {headcount.children} little ones plus {headcount.adults} of us at the {occasion}.
        could you get {menu_package} down to {budget_per_head} if it's {serving_style}
        do you supply plates and glasses
    dietary_check:
      description: "ask about allergens"
      templates: |
        any {allergen} in {menu_package}?
        {headcount} meals without {allergen}
        One of the directors at {client_company} reacts badly to {allergen}.
        NO {allergen} anywhere please
        how do you keep {allergen} separate when it's {serving_style}
        {menu_package} minus {allergen}
        is it still {budget_per_head} if we cut out {allergen}
        Can we come in for a tasting?
        just found out the host of the {occasion} can't have {allergen}
    amend_order:
      description: "change an order or invoice"
      templates: |
        we're up to {headcount} now
        switch {client_company} to {menu_package}
        invoice {client_company}, not me
        Children down to {headcount.children}, grown-ups still {headcount.adults}
        make it {serving_style}, the room's smaller than I thought
        {client_company} {occasion} is cancelled
        you billed {budget_per_head} pp for {headcount} and that's not what we agreed
        {menu_package} again like last month
        repeat order {client_company} {headcount} people

tailoring:
  entities:
    garment:
      aliases: ["piece of clothing"]
      descriptions: ["item to alter or make", "the clothing they're bringing to the tailor"]
      values: "suit | blazer | prom dress | waistcoat | kilt | winter coat | shirt | sherwani | pencil skirt | tuxedo | jumpsuit | pair of chinos | morning coat | ball gown"
    alteration:
      aliases: ["adjustment"]
      descriptions: ["alteration verb", "what the tailor should do to that part"]
      closed: true
      values: "shorten | lengthen | take in | let out | taper | take up | widen | narrow | loosen | tighten"
    garment_part:
      aliases: ["section"]
      descriptions: ["part of a garment", "the bit that doesn't fit"]
      values: "sleeves | waist | hem | shoulders | cuffs | collar | left leg | bodice | straps | seat | lapels | back panel | armholes | side seams"
    measurement:
      aliases: ["size figure"]
      descriptions: ["a length with its unit", "tape measurement, of the body or of a change"]
      values: "2 cm | an inch | 34 inches | 96cm | half an inch | 15 mm | 41 in | 1.5 inches | three centimetres | 38in | 102 cm | 29½ inches | 4cm | thirty-two inches"
      roles:
        chest: "measurement round the chest"
        inseam: "inside leg measurement"
    cloth:
      aliases: ["fabric"]
      descriptions: ["cloth to cut from", "weave or fibre picked from the swatch book"]
      values: "herringbone tweed | linen | Super 120s wool | Prince of Wales check | flannel | corduroy | raw silk | seersucker | velvet | mohair | cotton twill | houndstooth | crêpe de chine | gabardine"
    fit:
      aliases: ["cut", "silhouette"]
      descriptions: ["how close it sits", "adjective for the shape they like"]
      closed: true
      values: "slim | regular | relaxed | fitted | loose | classic | skinny | boxy | oversized"
    monogram:
      aliases: ["embroidered text"]
      descriptions: ["text to stitch in", "initials or a message that gets sewn inside, word for word"]
      values: "J.R.H. | Love You Always | AMK | Father of the Bride | made for Max | 12.06.26 | Property of Dad | T & S | one of a kind | Dr B | For the Big Day | carpe diem | Don't Lose This One | WdV"
  intents:
    request_alteration:
      description: "have clothing altered"
      templates: |
        {alteration} {garment_part} {measurement}
        Can you {alteration} the {garment_part} on my {garment}?
        I've lost some weight and my {garment} looks daft, mostly the {garment_part}
        {alteration} it by {measurement}, no more
        is it possible to {alteration} {cloth} without leaving a line
        {garment} {garment_part} how much
        I want the {garment} more {fit}
        sorry I said the wrong thing, {alteration} the {garment_part}
        do I need to bring the shoes I'll be wearing
    order_bespoke:
      description: "have something made"
      templates: |
        {fit} {cloth} {garment}
        chest {measurement.chest} inside leg {measurement.inseam}
        I'd like a {garment} made up in {cloth}, fairly {fit}.
        {measurement.inseam} inseam and {measurement.chest} round the chest
        Is {cloth} too warm for a summer do?
        would {fit} work on someone who's {measurement.chest} across the chest
        swatches of {cloth} pls
        copy my old {garment} but with the {garment_part} in {cloth}
        How many fittings does it take?
    add_monogram:
      description: "personalise a garment"
      templates: |
        stitch {monogram} inside the {garment}
        {monogram} on the {garment_part}
        it should say {monogram}
        Will {monogram} show up on {cloth}?
        could you put {monogram} in gold thread, it's a surprise for my husband
        unpick {monogram} please, I bought it second hand
        {monogram}, letters {measurement} from the edge
        if you {alteration} the {garment_part} will I lose the {monogram} embroidery
        same {fit} shape as before and add {monogram}

pet_sitting:
  entities:
    pet_name:
      aliases: ["animal's name"]
      descriptions: ["what the pet is called", "name of the owner's animal, not a human"]
      values: "Biscuit | Luna | Mr Whiskers | Sir Barks a Lot | pepper | Dave | Captain Fluff | Mochi | Lady of the Manor | Ziggy | Little Bear | Noodle | Winnie the Poodle | socks | Lucky"
    animal:
      aliases: ["species", "breed"]
      descriptions: ["kind of pet", "species or breed so that we can match a sitter"]
      values: "cat | dog | rabbit | cockapoo | German shepherd | bearded dragon | parrot | guinea pig | Maine Coon | greyhound | tortoise | Jack Russell | hamster | staffie"
    temperament:
      aliases: ["personality"]
      descriptions: ["how the pet behaves", "adjective the owner uses for its character"]
      values: "nervous | friendly | shy | boisterous | grumpy | clingy | reactive | lazy | playful | territorial | calm | stubborn | skittish | food obsessed"
    care_action:
      aliases: ["duty"]
      descriptions: ["care verb", "what the sitter has to do for the animal"]
      closed: true
      values: "feed | walk | brush | bathe | play with | medicate | let out | check on | weigh"
    stay_date:
      aliases: ["cover date"]
      descriptions: ["date of a sit", "first or last day that the owner is away"]
      pool: date
      values: "Friday | 3 August | next Monday | Dec 22 | tomorrow | 17/10 | Sunday the 9th | New Year's Day | July 14th | sat | 2nd of May | this Thursday | 11 Nov | Easter Sunday"
      roles:
        first: "day the care starts"
        last: "day the care ends"
    sitter:
      aliases: ["carer"]
      descriptions: ["the pet sitter", "human who is looking after the animal"]
      pool: first_name
      values: "Hannah | Raj | Molly | Theo | yasmin | Bruno | Keiko | Pat | Femi | Daisy | Anders | Lou | Marisol | Gethin"
    vet_phone:
      aliases: ["emergency number"]
      descriptions: ["phone number of the vet", "who to ring if the animal gets ill"]
      pool: phone
      values: "01632 960118 | 555-0142 | (202) 555-0177 | 07700 900431 | +44 20 7946 0233 | 415.555.0109 | 02079460871 | +1 312 555 0164 | 0113 496 0550 | 555 0190 | 07700900882 | 0161-496-0027 | 808-555-0133 | 029 2018 0412"
  intents:
    book_sitter:
      description: "arrange care"
      templates: |
        {animal} sitter {stay_date.first} to {stay_date.last}
        Can {sitter} have {pet_name} from {stay_date.first}?
        need someone to {care_action} my {temperament} {animal}
        we're back {stay_date.last}, leaving {stay_date.first}, and it's just {pet_name} this time
        {pet_name} {stay_date} {sitter}
        has {sitter} ever looked after a {animal}
        keep {pet_name} until {stay_date.last} please, the ferry's cancelled
        are your sitters insured
        My {animal} {pet_name} is rather {temperament}, is that a problem?
    give_instructions:
      description: "leave care notes"
      templates: |
        {care_action} {pet_name} before bed
        vet {vet_phone}
        Tell {sitter} {pet_name} gets {temperament} around bikes.
        if {pet_name} stops eating ring {vet_phone} straight away
        don't {care_action} the {animal} on {stay_date}, my sister will
        {vet_phone} is the new surgery, delete the old one
        remind {sitter} to {care_action} {pet_name}
        does {sitter} have {vet_phone} saved?
        the spare key is in the meter box
    get_update:
      description: "ask how the pet is doing"
      templates: |
        how's {pet_name}
        did {sitter} {care_action} {pet_name} yet
        photo of {pet_name} pleeease
        Is he still being {temperament}?
        {pet_name} looked {temperament} in the video, is everything ok
        I had a missed call from {vet_phone}, has something happened to the {animal}??
        what time did {sitter} arrive on {stay_date}
        report {pet_name} {stay_date}
        thank {sitter} for us, we've never come home to such a {temperament} {animal}

self_storage:
  entities:
    unit_size:
      aliases: ["floor area"]
      descriptions: ["size of a storage unit", "how much space, as an area or dimensions"]
      values: "50 sq ft | 10x10 | 5 by 5 | 75 square feet | 12 m2 | 10 x 20 | 25sqft | six square metres | 150 sq. ft. | 8ft x 6ft | 3 cubic metres | 200 square foot | 5x15 | ten by fifteen"
      roles:
        current: "size rented now"
        wanted: "size to move into"
    unit_number:
      aliases: ["locker id"]
      descriptions: ["identifier of a unit", "number painted on the customer's door"]
      values: "B114 | 207 | C-09 | 3F22 | a17 | 1045 | G 6 | #88 | D/301 | forty two | 12B | EXT-5 | 0076 | K2-18"
    branch:
      aliases: ["site", "depot"]
      descriptions: ["which of our sites", "town or name of the storage facility"]
      pool: city
      values: "Croydon | Leeds East | Tacoma | Milton Keynes | riverside park | Aberdeen | North Austin | Slough | Port Talbot | Mississauga | Old Kent Road | Geelong | swindon | Cork"
    unit_feature:
      aliases: ["option"]
      descriptions: ["attribute of a unit", "adjective for the kind of space they need"]
      closed: true
      values: "climate controlled | drive-up | ground floor | indoor | outdoor | heated | alarmed | upstairs"
    goods:
      aliases: ["contents"]
      descriptions: ["what is being stored", "belongings going into the unit"]
      values: "furniture | books | business stock | tax records | camping gear | wine | tools | baby clothes | oil paintings | winter tyres | student stuff | kitchen appliances | bikes | boxes of old photos"
    rental_term:
      aliases: ["length of stay"]
      descriptions: ["how long to rent", "period they expect to keep the unit"]
      pool: duration
      values: "3 months | six weeks | a year | 10 days | two years | 1 month | a fortnight | 18 months | 8 wks | half a year | a few weeks | 12mo | ninety days | one semester"
    gate_code:
      aliases: ["access PIN"]
      descriptions: ["keypad code", "digits they punch in at the entrance"]
      values: "4419 | 002871 | 7731# | *5560 | 9 0 1 2 | one seven seven three | 68214 | 3030 | 11-48-20 | 8852* | 0007 | 246810 | five five two nine | 91735"
  intents:
    rent_unit:
      description: "find and price a unit"
      templates: |
        {unit_size} {unit_feature} {branch}
        I need to store {goods} for {rental_term}
        Anything {unit_feature} left at {branch}?
        our house sale is dragging on, what would {unit_size} cost for {rental_term}
        does it have to be {unit_feature} for {goods}
        will my {goods} fit in {unit_size}
        {branch} {rental_term} quote
        is there a discount if I pay {rental_term} up front
        do you sell padlocks
    change_unit:
      description: "resize, extend or leave"
      templates: |
        go from {unit_size.current} to {unit_size.wanted}
        extend {unit_number} by {rental_term}
        I'd like {unit_size.wanted}, the {unit_size.current} is all wrong for the {goods}.
        giving notice on {branch} {unit_number}
        swap {unit_number} for something {unit_feature}
        paying for {unit_size.current} at {branch} when {unit_size.wanted} would do
        {unit_number} is damp and there's mould on my {goods}
        could I transfer to {branch}
        why has my rent gone up
    access_help:
      description: "get into the site"
      templates: |
        {gate_code} isn't working
        {unit_number} {gate_code}
        Change my PIN to {gate_code} please.
        stuck outside {branch}, typed {gate_code} twice and it just beeps
        forgot the code for {unit_number}
        my brother is fetching the {goods} from {unit_number}, can he use {gate_code}
        what time does {branch} lock up
        is it {gate_code} for the lift as well?
        lost key unit {unit_number}

diy_tool_hire:
  entities:
    tool:
      aliases: ["equipment"]
      descriptions: ["a tool", "bit of kit that the customer hires or asks about"]
      values: "hammer drill | floor sander | jigsaw | tile cutter | cement mixer | nail gun | wallpaper stripper | mitre saw | pressure washer | router | SDS Max breaker | circular saw | laser level | multi-tool"
    brand:
      aliases: ["make", "manufacturer"]
      descriptions: ["tool maker", "brand name on the side of the machine"]
      values: "Makita | DeWalt | Bosch | Hilti | ryobi | Black & Decker | Milwaukee | Festool | Kärcher | Stihl | Einhell | Metabo HPT | belle | Porter-Cable"
    material:
      aliases: ["substrate"]
      descriptions: ["material being worked", "what the wall, floor or workpiece is made of"]
      values: "brick | plasterboard | concrete | MDF | porcelain | oak | 18mm ply | lath and plaster | steel | laminate | breeze block | slate | PVC | sandstone"
    operation:
      aliases: ["job verb"]
      descriptions: ["DIY action", "verb for what they're trying to do to the material"]
      values: "cut | drill | sand | strip | glue | seal | grind | polish | screw into | break up | patch | score | level | prime"
    power_source:
      aliases: ["power type"]
      descriptions: ["how a tool is powered", "mains, battery or fuel"]
      closed: true
      values: "cordless | corded | petrol | battery | electric | 110V | mains | pneumatic | diesel"
    hire_period:
      aliases: ["rental length"]
      descriptions: ["length of hire", "how long they'll have the kit out"]
      pool: duration
      values: "one day | a weekend | 3 days | a week | 4 hours | two weeks | half a day | 48 hrs | a month | five days | 24h | 10 days | a long weekend | a fortnight"
    project_name:
      aliases: ["saved list"]
      descriptions: ["name of a saved project", "title the customer gave their job in the app"]
      values: "Shelves for the Den | bathroom round two | Operation Patio | My First Deck | Fix Before Winter | loft | Treehouse for Ollie | the never ending kitchen | Job 14 | Under the Stairs | mum's fence | Shed of Dreams | Get the House Sold | van conversion"
  intents:
    hire_tool:
      description: "hire or extend equipment"
      templates: |
        {power_source} {brand} {tool}
        {tool} for {hire_period} please
        Have you got the {brand} in? I'd only need it for {hire_period}.
        there's no socket down the garden so is {power_source} an option
        can I keep the {tool} an extra {hire_period}, it's all taking longer than planned
        {brand} {tool} {hire_period} price
        anything but {brand}, last one died on me
        what ID do I need to bring
        not that one, the {power_source} one
    how_to:
      description: "ask for DIY advice"
      templates: |
        how to {operation} {material}
        Will a {tool} cope with {material}?
        {operation} {material} without dust
        never done this before, do I {operation} it wet or dry
        is a {power_source} {tool} strong enough to {operation} {material}
        the {brand} started smoking when I hit {material}
        which attachment to {operation} {material} with the {brand} {tool}
        I think I've gone through a pipe
        could a beginner {operation} a whole room in {hire_period}?
    manage_project:
      description: "keep project lists"
      templates: |
        add a {tool} to {project_name}
        what's left on {project_name}
        {project_name} total cost
        Start a list called {project_name}.
        book everything in {project_name} for {hire_period}
        for {project_name} note that I have to {operation} the {material} first
        {project_name} is finished at last, archive it
        drop the {brand} {tool} from {project_name}
        make all of {project_name} {power_source} where you can

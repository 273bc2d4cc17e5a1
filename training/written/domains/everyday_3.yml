school_run_carpool:
  entities:
    school:
      aliases: ["school name"]
      descriptions: ["name of a school", "where the children are taught"]
      values: "St Brigid's | Lycée Voltaire | Lincoln Elementary | Kendriya Vidyalaya | Colegio San Martín | Nanyang Primary | Ysgol Glantaf | Goethe-Gymnasium | Parktown Girls | Oakfield Academy | PS 321 | Escola da Ponte | Rangitoto College | Our Lady of Lourdes | Alliance High | Katedralskolan | Gaelscoil Bhríde | Al Noor International | Little Acorns | Liceo Parini | Hibiya High | Martin Luther King Middle School"
    parent:
      aliases: ["driver"]
      descriptions: ["adult who shares the driving", "another parent in the carpool"]
      pool: person
      values: "Adaeze Nwosu | Rob Fenwick | Mrs Chaudhry | Katarzyna | Diego Salcedo | Hui Min | Mr Lindgren | Fatou Diallo | Gareth | Shoshana Katz | Tariq | Alessia Conti | Moana Parata | Bex"
      roles:
        usual: "parent whose turn it was"
        cover: "parent who drives instead"
    child:
      aliases: ["passenger"]
      descriptions: ["child being driven", "pupil who needs a lift"]
      pool: first_name
      values: "Otis | Anvi | Malachi | Linnea | Hamza | Poppy | Kenzo | Ayomide | Catalina | Fionn | Mila | Tevita | Esra | Jasper"
    leg:
      aliases: ["run"]
      descriptions: ["which journey of the school day", "taking or fetching"]
      closed: true
      values: "drop-off | pickup | pick-up | morning run | afternoon run | home run"
    club:
      aliases: ["after-school activity"]
      descriptions: ["reason for staying late", "activity after lessons"]
      values: "netball | chess club | choir | detention | robotics | judo | drama | homework club | orchestra | cricket practice | debating | coding | gymnastics | art club | kabaddi | cross country | band rehearsal | fencing | maths olympiad | hurling | cookery | student council"
    day:
      aliases: ["date"]
      descriptions: ["day of a lift", "when the turn falls"]
      pool: date
      values: "Monday | tomorrow | next Wednesday | Friday | the 14th | today | this Thursday | September 3rd | Tuesday | the first of March | next Monday | June 20 | the day after tomorrow | 8 January"
  intents:
    check_rota:
      description: "find out who drives"
      templates: |
        Who's doing the {school} {leg} {day}?
        is {parent} bringing {child} home
        When is it my turn again?
        am I down for {leg} {day}
        How is {child} getting back from {club}?
        how many times has {parent} done the {leg}
        Is {school} even open {day}?
        who else from {school} stays for {club}
        Has {parent} got to {school} yet?
        read me the list of who needs a lift after {club} {day}
    swap_turn:
      description: "change drivers"
      templates: |
        Ask {parent.cover} to do my {leg} {day}.
        {parent.cover} is driving instead of {parent.usual}
        {parent.usual} has a flat tyre, so can {parent.cover} fetch {child}?
        I can take an extra one to {school} {day}
        Tell {school} that {parent.cover} is collecting {child}.
        my meeting's overrunning and I'll never make it
        I'll cover {leg} for {parent.usual}.
        can anyone get {child} from {club} {day}
        Give {parent.usual}'s turn to {parent.cover} from {day}.
        thank {parent.cover} for doing the {club} lift
    update_riders:
      description: "change who needs a lift"
      templates: |
        {child} won't need a lift {day}.
        let {parent} know {child} has {club}
        Add {child} to the {school} carpool.
        {club} is cancelled so {leg} is at the normal time
        Does {parent} have a booster seat for {child}?
        we're moving to {school} so take us off the rota
        {child} left a coat in {parent}'s car.
        use the side gate at {school} for {leg}
        {child} starts {club} at {school} {day}.
        invite {parent} to share the {club} driving

babysitter_evenings:
  entities:
    sitter:
      aliases: ["babysitter"]
      descriptions: ["person minding the children", "who is hired for the evening"]
      pool: person
      values: "Chloé Marchand | Precious | Mrs Abara | Yuna Seo | Marisela | Tilly Brookes | Anjali Nair | Joakim | Rosa Benítez | Dasha | Kiri Ngata | Ms Halloran | Luana | Amal Khoury"
    agency:
      aliases: ["sitting service"]
      descriptions: ["childcare agency or app", "company that supplies sitters"]
      values: "Bubble | Care.com | Sittercity | Yoopies | UrbanSitter | Koru Kids | Babysits | Sitly | Charly Cares | Kidsline | Juggle Street | Norland Agency | Bambino | Kinougarde | Poppins | Nannies on Call | Rockmybaby | Tinies | Betreut | Mini Nounou | Jovie | Little Ducklings Nannies"
    rate:
      aliases: ["pay"]
      descriptions: ["sum paid to a sitter", "price per hour or for the night"]
      pool: money
      values: "£12 | fifteen dollars | €14 | 20 euros | $18.50 | forty quid | 500 rupees | R150 | 200 kronor | 25 francs | sixty bucks | £9.50 | 2000 yen | $75"
    bedtime:
      aliases: ["lights out"]
      descriptions: ["time a child goes to sleep", "hour for bed"]
      pool: time
      values: "seven thirty | 8 pm | half past six | nine | 7:15 | quarter to eight | 8.30 | ten o'clock | 19:45 | six forty five | 9:30 pm | seven sharp | 20:00 | ten past eight"
    comfort_toy:
      aliases: ["favourite toy"]
      descriptions: ["toy or character a child loves", "what the little one needs at night"]
      values: "Paddington | Miffy | Totoro | Bluey | Mr Flopsy | Sophie la Girafe | Moomin | Peppa Pig | Doraemon | Cheburashka | Big Ted | Elmo | Krtek | Pikachu | Winnie the Pooh | Hello Kitty | Bamse | Pocoyo | Captain Snuggles | Anpanman | Djungelskog | Blue Bunny"
    forbidden:
      aliases: ["banned thing"]
      descriptions: ["what the children may not have", "treat or habit that is off limits"]
      values: "sweets | screens | fizzy drinks | peanuts | video games | chocolate | scary stories | ice cream | pillow fights | dairy | phones | juice | popcorn | slime | scissors | biscuits | cartoons | glitter | grapes | chewing gum | crisps | felt tips"
    quality:
      aliases: ["requirement"]
      descriptions: ["what a sitter should be", "adjective for the right candidate"]
      closed: true
      values: "experienced | qualified | vetted | bilingual | local | patient | reliable"
  intents:
    hire_sitter:
      description: "find or book a sitter"
      templates: |
        See if {sitter} is free, we've been invited out.
        find me someone {quality} through {agency}
        Offer {sitter} {rate} an hour.
        does {agency} have anyone for under {rate}
        Our sitter has just cancelled on us.
        is {sitter} {quality} enough for a newborn
        Book {sitter} on {agency} again.
        I need a {quality} sitter who can be here before the {bedtime} bedtime
        What do other parents on {agency} say about {sitter}?
        I'd go up to {rate} for somebody really {quality}
    leave_instructions:
      description: "tell the sitter the routine"
      templates: |
        Tell {sitter} lights out is at {bedtime}.
        she won't go to sleep without {comfort_toy}
        No {forbidden}, whatever they tell you.
        let {sitter} know {comfort_toy} is in the tumble dryer
        They can stay up until {bedtime} but no {forbidden}.
        put in my {agency} notes that we don't allow {forbidden}
        Tuck him in with {comfort_toy} at {bedtime}.
        remind {sitter} to hide the {forbidden}
        If he cries, {comfort_toy} usually works better than {forbidden}.
        change bedtime to {bedtime} on the sheet
    check_and_pay:
      description: "check in or settle up"
      templates: |
        Ask {sitter} if they were asleep by {bedtime}.
        send {sitter} {rate} and say thanks
        Did anyone find {comfort_toy}?
        why has {agency} charged me {rate}
        Is everything all right at home?
        {sitter} gave them {forbidden} again
        Leave a review on {agency} saying {sitter} was very {quality}.
        add {rate} for the cab home
        I think {comfort_toy} went home in {sitter}'s bag.
        cancel my {agency} membership

family_whereabouts:
  entities:
    member:
      aliases: ["family member"]
      descriptions: ["person in the family circle", "whose location is asked about"]
      pool: first_name
      values: "Nadia | Eoin | Takumi | Blessing | Santiago | Greta | Rohan | Amira | Lachlan | Ioana | Kojo | May | Vytautas | Inés"
    kin:
      aliases: ["relation"]
      descriptions: ["how someone is related to the speaker", "family word used in place of a name"]
      values: "son | daughter | wife | husband | mum | dad | stepson | eldest | little sister | big brother | grandmother | partner | father-in-law | niece | grandson | fiancée | youngest | cousin | foster daughter | uncle | twin | other half"
    place:
      aliases: ["location"]
      descriptions: ["named place someone is at", "park, campus or shop on the family map"]
      values: "Hyde Park | McGill University | Westfield Stratford | Parque Ibirapuera | Vondelpark | IIT Bombay | Costco | Bondi Beach | Tempelhofer Feld | Makerere | El Corte Inglés | Yoyogi Park | Trinity College | Planet Fitness | Ikeja City Mall | Stanley Park | Sorbonne | Lotte World Tower | Tesco Extra | Retiro | Lumphini Park | UNAM"
    movement:
      aliases: ["trigger"]
      descriptions: ["what sets off an alert", "verb for coming or going"]
      closed: true
      values: "leaves | reaches | enters | exits | passes | arrives at | gets to"
    circle:
      aliases: ["group name"]
      descriptions: ["name of a sharing group", "what the user called a set of people"]
      values: "The Okafors | Home Team | Us Lot | Casa García | Mum and the Girls | Famiglia | Clan MacLeod | Cousins on Tour | Keeping Up with the Kims | Sharma Parivar | The Mad House | Just the Two of Us | Whānau | Ski Trip Crew | Dad's Side | Les Dupont | Flat 6 | Nguyen Family | Band of Brothers | Empty Nesters | Team Grandma | All of Us"
    share_for:
      aliases: ["period"]
      descriptions: ["how long sharing lasts", "length of time a location is visible"]
      pool: duration
      values: "an hour | two hours | thirty minutes | three days | a week | 15 minutes | eight hours | half an hour | 24 hours | ten minutes | a fortnight | four hours | 45 mins | two days"
  intents:
    locate_person:
      description: "ask where someone is"
      templates: |
        Where is my {kin} at the moment?
        is {member} still at {place}
        Show me everyone in {circle} on the map.
        how far is my {kin} from {place}
        Is anybody home yet?
        {member} hasn't moved for {share_for} and I'm a bit worried
        Who in {circle} is closest to {place}?
        has my {kin} {member} set off
        Guide me to {member}, we got separated in {place}.
        is my {kin}'s phone out of battery
    set_alert:
      description: "be told about comings and goings"
      templates: |
        Let me know when {member} {movement} {place}.
        start the oven when my {kin} {movement} {place}
        Tell {circle} as soon as {member} {movement} the house.
        I don't need a ping every time someone {movement} {place}
        Save {place} as a spot for {circle}.
        mute the alerts about my {kin} for {share_for}
        If {member} stays at {place} more than {share_for}, remind me to ring.
        can I get a buzz when my {kin} {movement} work
        These notifications are driving me mad.
        delete the {place} alert for {member}
    share_location:
      description: "control who sees the user"
      templates: |
        Share my location with my {kin} for {share_for}.
        add {member} to {circle}
        Make a new group called {circle}.
        hide me from {circle} for {share_for}
        Tell my {kin} I've made it safely to {place}.
        can {member} see where I am
        Rename our group {circle}, please.
        ask my {kin} if they'd like to join {circle}
        I'm walking back through {place}, so let {member} follow along.
        take me out of {circle} for good

chores_and_pocket_money:
  entities:
    child:
      aliases: ["kid"]
      descriptions: ["child in the household", "who does the job and earns the money"]
      pool: first_name
      values: "Arlo | Zuri | Mateo | Ishaan | Maeve | Yusra | Henrik | Lulu | Chidi | Sakura | Penny | Dov | Marama | Emre"
      roles:
        giver: "child who hands a job or money over"
        taker: "child who receives it"
    chore:
      aliases: ["job"]
      descriptions: ["household task", "work a child is asked to do"]
      values: "empty the dishwasher | walk the dog | take out the bins | fold the laundry | water the plants | set the table | tidy up | hoover the stairs | feed the rabbit | wash the car | rake the leaves | make the beds | dry the dishes | sweep the yard | clean the fish tank | peel the potatoes | sort the recycling | shovel snow | dust | pair the socks | collect the eggs | mop"
    amount:
      aliases: ["pocket money"]
      descriptions: ["sum of money", "what is earned, paid or docked"]
      pool: money
      values: "50p | two pounds | $5 | three euros | a dollar | 100 rupees | £1.50 | twenty kroner | ten bucks | €2.50 | 500 yen | R20 | fifty pesos | 75 cents"
    wish:
      aliases: ["savings goal"]
      descriptions: ["product a child is saving for", "the toy or gadget wanted"]
      values: "Nintendo Switch | Lego Millennium Falcon | Tamagotchi | Barbie Dreamhouse | Rubik's Cube | Nerf Elite | Playmobil pirate ship | Instax Mini | Beyblade | Micro scooter | Sylvanian Families cottage | Gundam kit | Hot Wheels track | Yoto Player | Adidas Sambas | Squishmallow | Raspberry Pi | Meccano crane | Kindle | Schleich stable | Kånken backpack | Panini album"
    frequency:
      aliases: ["repeat"]
      descriptions: ["how often", "rhythm of a job or payment"]
      closed: true
      values: "daily | weekly | monthly | fortnightly | every day | every week | twice a week | every other day"
    job_status:
      aliases: ["state"]
      descriptions: ["where a job stands", "adjective for a task on the chart"]
      closed: true
      values: "done | finished | overdue | skipped | pending | unfinished"
  intents:
    assign_chore:
      description: "hand out jobs"
      templates: |
        Ask {child} to {chore} before dinner.
        {child} has to {chore} {frequency} from now on
        Give {child.giver}'s jobs to {child.taker} while the cast is on.
        whose turn is it to {chore}
        I'll pay {amount} to whoever will {chore}.
        nobody in this house lifts a finger
        {child.taker} has agreed to {chore} in place of {child.giver}.
        make that one {frequency}
        Is {child} old enough to {chore}?
        remind the kids {frequency} to {chore}
    check_chores:
      description: "review the chart"
      templates: |
        Did {child} {chore} or not?
        mark everything for {child} as {job_status}
        Which jobs are still {job_status}?
        it says {job_status} but I never saw anyone {chore}
        How many {job_status} jobs has {child} got?
        dock {amount} for each one that's {job_status}
        Who's top of the chart?
        read me the {job_status} list {frequency}
        {child} offered to {chore} without being asked, so add {amount}.
        how often would {child} need to {chore} to earn the {wish}
    manage_money:
      description: "pay or save pocket money"
      templates: |
        Pay {child} {amount} {frequency}.
        {child} is saving up for a {wish}
        How much more do I need for the {wish}?
        move {amount} from {child.giver} to {child.taker}
        Put {amount} from Grandma towards the {wish}.
        can {child} afford the {wish} yet
        We bought the {wish}, so take off {amount}.
        if I save {amount} {frequency} when do I get my {wish}
        {child.taker} is owed {amount} by {child.giver} for breaking the {wish}.
        change the goal to a {wish}

family_gatherings:
  entities:
    occasion:
      aliases: ["festival"]
      descriptions: ["holiday or family celebration", "what everyone is getting together for"]
      values: "Diwali | Eid al-Fitr | Thanksgiving | Lunar New Year | Passover | Nowruz | Midsummer | Chuseok | Christmas | Día de los Muertos | Hogmanay | Onam | Tết | Matariki | Kwanzaa | Songkran | Orthodox Easter | Vaisakhi | Sinterklaas | Enkutatash | Mother's Day | Obon"
    relative:
      aliases: ["guest"]
      descriptions: ["named member of the family", "who is invited or hosting"]
      pool: person
      values: "Auntie Bisi | Uncle Giorgos | Tía Carmen | Grandpa Joe | Cousin Mehdi | Nana Ruth | Oom Piet | Meera Joshi | Zio Franco | Aunt Solveig | Hyun-woo | Tante Odile | Bashir Ahmadi | Granny Mac"
    dish:
      aliases: ["food"]
      descriptions: ["food brought to the table", "what somebody is cooking"]
      values: "jollof rice | tamales | pierogi | biryani | pavlova | tahdig | pumpkin pie | lumpia | gulab jamun | matzo ball soup | japchae | moussaka | bobotie | bánh chưng | trifle | doro wat | feijoada | maamoul | potato salad | Jansson's temptation | dumplings | sarma"
    diet:
      aliases: ["dietary need"]
      descriptions: ["way of eating", "adjective for what a guest can have"]
      closed: true
      values: "vegetarian | vegan | halal | kosher | gluten-free | dairy-free | nut-free | pescatarian"
    reply:
      aliases: ["rsvp"]
      descriptions: ["answer to an invitation", "verb for how a guest responded"]
      closed: true
      values: "accepted | declined | confirmed | cancelled | dropped out | said yes | said no"
    hometown:
      aliases: ["town"]
      descriptions: ["town where relatives live", "place the family travels to or from"]
      pool: city
      values: "Ibadan | Thessaloniki | Guadalajara | Shiraz | Daegu | Kochi | Inverness | Cebu | Gdańsk | Bloemfontein | Huế | Duluth | Belo Horizonte | Umeå"
  intents:
    plan_gathering:
      description: "decide where and when"
      templates: |
        We're having {occasion} at {relative}'s this time.
        when does {occasion} fall
        Ask the family whether {hometown} suits everyone for {occasion}.
        who hosted {occasion} last time
        We're going to need more chairs.
        {relative} is driving up from {hometown} for {occasion}
        Start a to-do list for {occasion}.
        set up a video call so the {hometown} lot can join in
        Is it our turn to go to {hometown}?
        find {relative} somewhere to sleep over {occasion}
    track_guests:
      description: "invite and count people"
      templates: |
        Invite {relative} for {occasion}.
        who has {reply} so far
        {relative} has just {reply}, so update the numbers.
        have the cousins in {hometown} {reply}
        How many {diet} guests have we got for {occasion}?
        I thought {relative} had {reply} for {occasion}
        Chase up the ones who haven't answered.
        make a note that {relative} is {diet} these days
        Send the address to everyone who {reply}.
        can someone meet {relative} off the train from {hometown}
    share_cooking:
      description: "sort out who brings what"
      templates: |
        Put me down for {dish}.
        is {relative} bringing {dish} again
        Can the {dish} be made {diet}?
        it wouldn't be {occasion} without {dish}
        Ask {relative} for something {diet} as well as the {dish}.
        will {dish} survive the journey to {hometown}
        {relative} has {reply}, so who's doing the {dish}?
        we've got far too much {dish} and nothing {diet}
        Save {relative}'s way of making {dish} for next {occasion}.
        tell everyone the {dish} is taken care of

neighbour_lending:
  entities:
    thing:
      aliases: ["item"]
      descriptions: ["object lent between households", "what is being borrowed"]
      values: "ladder | pressure washer | drill | wheelbarrow | gazebo | sewing machine | jump leads | hedge trimmer | roof box | cake tin | folding table | snow blower | high chair | projector | rice cooker | bike pump | chainsaw | tent | stand mixer | dehumidifier | trailer | extension lead"
    brand:
      aliases: ["make"]
      descriptions: ["manufacturer of an item", "name on the tool or appliance"]
      values: "Kärcher | Makita | Bosch | DeWalt | Singer | Thule | KitchenAid | Stihl | Zojirushi | Black and Decker | Janome | Coleman | Fiskars | Stokke | Hilti | Tramontina | Ozito | Epson | De'Longhi | Festool | Godrej | Quechua"
    neighbour:
      aliases: ["resident"]
      descriptions: ["person living nearby", "who lends or borrows"]
      pool: person
      values: "Mr Pham | Gudrun | Ade Coker | Mrs Kowalczyk | Ignacio | Shabnam Rahimi | Old Tom | Keiko Arai | Dermot Quill | Lindiwe | Rajesh Pillai | Bea | Anton Marić | Ms Delacroix"
      roles:
        lender: "person who owns the item"
        borrower: "person who takes it"
    street:
      aliases: ["road"]
      descriptions: ["street in the neighbourhood", "where a neighbour lives"]
      values: "Larch Close | Rue Oberkampf | Bergmannstraße | Calle Mayor | Jacaranda Avenue | Prinsengracht | Coronation Road | Via Roma | Jalan Ampang | Elm Court | Rua Augusta | Nørrebrogade | Totara Crescent | Long Street | Mulberry Lane | Ulica Długa | Linking Road | Ocean Parkway | Chapel Row | Bağdat Caddesi | Wattle Grove | Back o' the Hill"
    condition:
      aliases: ["state"]
      descriptions: ["state an item is in", "adjective for how it came back"]
      closed: true
      values: "broken | clean | dirty | scratched | rusty | spotless | damaged | working"
    loan_length:
      aliases: ["period"]
      descriptions: ["how long a loan lasts", "time the item is away"]
      pool: duration
      values: "an hour | two days | a week | the afternoon | a fortnight | three weeks | twenty minutes | a month | a couple of hours | five days | half a day | ten days | 48 hours | six months"
  intents:
    borrow:
      description: "ask for something"
      templates: |
        Does anyone on {street} have a {thing}?
        ask {neighbour.lender} if I can borrow the {brand} {thing}
        I'd only need the {thing} for {loan_length}.
        who was it that had the big {brand}
        It seems silly to buy one for a single job.
        is the {thing} that {neighbour.lender} offered still {condition}
        Could I hang on to the {brand} for {loan_length}?
        tell {neighbour.lender} I'll walk round to {street} for it
        See whether {neighbour.lender} would lend {neighbour.borrower} a {thing}.
        I need a {thing}, preferably a {brand}
    lend:
      description: "offer or record a loan"
      templates: |
        I've lent my {thing} to {neighbour.borrower} for {loan_length}.
        list our {brand} {thing} for anyone on {street}
        {neighbour.borrower} from {street} has got the {brand}.
        warn them it's a bit {condition}
        {neighbour.borrower} can have it once {neighbour.lender} says so.
        nobody gets the {thing} for more than {loan_length}
        What have I got out on loan?
        let {neighbour.borrower} know the {thing} is by the gate
        Note that the {brand} was {condition} when it left here.
        open my list up to {street} as well
    give_back:
      description: "return or chase an item"
      templates: |
        Remind me to take the {thing} back to {neighbour.lender}.
        {neighbour.borrower} has had my {thing} for {loan_length}
        The {brand} came back {condition}.
        which house on {street} does this {thing} belong to
        Nudge {neighbour.borrower} about the {brand}, but nicely.
        tell {neighbour.lender} I'm sorry the {thing} is {condition}
        {neighbour.borrower} returned {neighbour.lender}'s {thing} to us by mistake.
        where can I get a {brand} charger to replace the one I lost
        I'm passing {street}, is there anything to drop off?
        mark the {thing} as returned and {condition}

residents_association:
  entities:
    building:
      aliases: ["estate"]
      descriptions: ["name of a block or estate", "the development people live in"]
      values: "Trellick Tower | Edifício Copan | Habitat 67 | Marina City | Karl-Marx-Hof | Pinnacle at Duxton | Hiranandani Gardens | Bosco Verticale | Ponte City | Park Hill | Torres del Parque | Taikoo Shing | Les Olympiades | Co-op City | Walden 7 | Turning Torso | Cedar Court | Byker Wall | Eureka Tower | Kanchanjunga Apartments | Nemausus | Harbour Heights"
    issue:
      aliases: ["agenda item"]
      descriptions: ["matter that residents raise", "shared problem or proposal"]
      values: "bike storage | noise | visitor parking | broken lift | service charge | roof repairs | solar panels | graffiti | dog mess | entry phone | holiday lets | stair lighting | damp | recycling bins | fire doors | parcel theft | pigeons | speed bumps | communal garden | water pressure | window cleaning | CCTV"
    resident:
      aliases: ["member"]
      descriptions: ["person who lives there", "neighbour active in the association"]
      pool: person
      values: "Margit Halász | Mr Osei | Paloma Ruiz | Denis Lavoie | Mrs Banerjee | Wei Jie Lim | Colm Feeney | Zeynep Kaya | Arturo | Nokuthula Zulu | Ms Van Dijk | Hassan Warsame | Edith | Paavo Niemi"
    office:
      aliases: ["committee role"]
      descriptions: ["post on the committee", "job title within the association"]
      closed: true
      values: "chair | treasurer | secretary | vice chair | president | auditor | chairperson"
    stance:
      aliases: ["vote"]
      descriptions: ["which way a vote goes", "short phrase for a position on a motion"]
      closed: true
      values: "for | against | in favour of | in support of | in opposition to"
    managing_agent:
      aliases: ["management firm"]
      descriptions: ["company that looks after the building", "property manager or housing body"]
      values: "FirstPort | Foncia | Vonovia | Savills | Greystar | Peabody | Nexity | Rendall and Rittner | HSB | Associa | Clarion Housing | Lello | Trafalgar | Emaar | Ymere | Strata Plus | Knight Frank | OBOS | Wiener Wohnen | FirstService Residential | Daikyo Astage | Hong Yip"
    meeting_date:
      aliases: ["date"]
      descriptions: ["day of a meeting", "when the residents gather"]
      pool: date
      values: "next Tuesday | the 7th of May | Thursday | tomorrow | October 16 | the 28th | this Sunday | 12 February | Monday | June third | next Wednesday | today | November 4th | Saturday"
  intents:
    raise_issue:
      description: "bring something up"
      templates: |
        Put {issue} on the agenda for {meeting_date}.
        has {managing_agent} done anything about the {issue}
        Write to the {office} about {issue} at {building}.
        {resident} keeps complaining about the {issue}
        I don't see why we should all pay for it.
        does {managing_agent} still look after {building}
        Ask {resident} whether {building} has had {issue} trouble before.
        chase {managing_agent} for a quote by {meeting_date}
        Who else in {building} cares about {issue}?
        forward what {managing_agent} said to the {office}
    meeting:
      description: "attend or catch up on a meeting"
      templates: |
        When is the next {building} meeting?
        send my apologies to {resident} for {meeting_date}
        Is anyone from {managing_agent} coming {meeting_date}?
        what was decided about {issue}
        Could somebody read me the minutes?
        who is the {office} at {building} these days
        Book the common room in {building} for {meeting_date}.
        the {office} wants to postpone until {meeting_date}
        Welcome {resident} to {building} and pass on the rules.
        did {resident} speak {stance} the {issue} plan
    vote:
      description: "vote or nominate"
      templates: |
        I'm voting {stance} the {issue} proposal.
        nominate {resident} as {office}
        Let {resident} vote on my behalf {meeting_date}.
        how many were {stance} keeping {managing_agent}
        I'd like to stand as {office} of {building}.
        put me down as {stance} it
        Is the {office} {stance} switching to {managing_agent}?
        {resident} is stepping down as {office} {meeting_date}
        Can tenants at {building} vote on {issue}?
        change my vote to {stance} hiring {managing_agent}

scout_troop:
  entities:
    scout:
      aliases: ["young member"]
      descriptions: ["child in the troop", "whose badge or camp it is"]
      pool: first_name
      values: "Barnaby | Aditi | Kamau | Solène | Hiro | Maisie | Rafael | Yara | Torben | Nia | Quentin | Sefa | Dara | Ludmila"
    section:
      aliases: ["age group"]
      descriptions: ["age section of the movement", "which part of the group a child belongs to"]
      closed: true
      values: "Beavers | Cubs | Scouts | Explorers | Brownies | Guides | Rainbows | Rovers"
    badge:
      aliases: ["award"]
      descriptions: ["name of a badge or award", "what a child earns to sew on"]
      values: "First Aid | Navigator | Backwoods Cooking | Astronomer | Pioneering | Nights Away | Duke of Edinburgh | Messengers of Peace | Animal Carer | Time on the Water | Chief Scout's Gold | Citizenship in the World | Fire Safety | Digital Maker | Rashtrapati Award | Local Knowledge | Hikes Away | Wilderness Survival | Our Outdoors | Order of the Arrow | Naturalist | Springbok Award"
    centre:
      aliases: ["activity centre"]
      descriptions: ["named place for camps and events", "where the troop is going"]
      values: "Gilwell Park | Kandersteg | Philmont | Brownsea Island | Larch Hill | Vässarö | Sangam | Our Cabaña | Jambville | Cataract Park | Houens Odde | Rowallan Camp | Sarimbun | Pachmarhi | Evo | Great Tower | Arrowe Park | Haliburton | Mount Makiling | Nasu | Griébal | Auchengillan"
    gear:
      aliases: ["kit item"]
      descriptions: ["piece of uniform or equipment", "something on the packing list"]
      values: "woggle | neckerchief | sleeping bag | compass | head torch | mess tin | whistle | walking boots | penknife | roll mat | water bottle | sash | waterproofs | rucksack | beret | enamel mug | insect repellent | camp blanket | belt | spare socks | sun hat | tea towel"
    leader:
      aliases: ["volunteer"]
      descriptions: ["adult running the group", "grown-up in charge"]
      pool: person
      values: "Mrs Achterberg | Skip Donovan | Priyanka Sethi | Mr Mutua | Élodie Roy | Graham Platt | Noriko | Jorge Paz | Ailsa Munro | Khalid Mansour | Ms Eriksen | Tui Walker | Benedikt | Funke Ojo"
  intents:
    membership:
      description: "join or attend"
      templates: |
        Put {scout} on the waiting list for {section}.
        when does {scout} move up to {section}
        Tell {leader} {scout} can't come this time.
        who runs {section} now that {leader} has left
        Have I paid the subs?
        where do I buy a {gear} for {section}
        Let {leader} know I can help out with {section}.
        do {section} meet in the holidays
        {scout} has lost another {gear}.
        ask {leader} if there's a second-hand {gear} going
    badges:
      description: "work towards an award"
      templates: |
        What does {scout} still need for {badge}?
        which sleeve does {badge} go on
        Can {section} do {badge}?
        send {leader} the photos for {badge}
        {scout} finished {badge} at {centre}.
        do you need your own {gear} for {badge}
        Ask {leader} to sign off {badge} for {scout}.
        what's the easiest one to get
        Order a replacement {badge} badge, it came off in the wash.
        will the weekend at {centre} count towards {badge}
    troop_trip:
      description: "prepare for a trip"
      templates: |
        Sign {scout} up for {centre}.
        add a {gear} to the list for {centre}
        When do the {section} get back from {centre}?
        is {leader} driving the minibus to {centre}
        I give permission for {scout} to go to {centre} with {leader}.
        did we pack the {gear}
        How much is the {section} trip to {centre}?
        ring {centre} and ask if they found a {gear}
        Warn {leader} that {scout} gets homesick.
        can parents visit {centre} during the {badge} weekend

junior_sports_club:
  entities:
    club:
      aliases: ["team"]
      descriptions: ["name of a sports club", "side that a child plays for or against"]
      values: "Wallsend Boys Club | Kilmacud Crokes | Ajax Cape Town | Shivaji Park Gymkhana | Ponsonby Ponies | Brommapojkarna | Senrab | AS Bondy | Argentinos Juniors | Toronto Marlboros | Mathare United | Randwick | TSV Pähl | Hackney Hawks | Club Parque | Kitasuna Little League | Right to Dream | HC Bloemendaal | Antiguoko | Southside Stingrays | Breiðablik | Joventut Badalona"
      roles:
        own: "club the child belongs to"
        opponent: "club being played"
    player:
      aliases: ["child"]
      descriptions: ["young player", "whose training or match it is"]
      pool: first_name
      values: "Jude | Amahle | Nico | Simran | Callum | Ife | Valentina | Ren | Bilal | Tove | Chase | Losa | Andrei | Keira"
    age_group:
      aliases: ["squad"]
      descriptions: ["age band of a squad", "which year group plays"]
      values: "under sevens | U9 | under 10s | U11 | under twelves | minis | U13 girls | under fourteens | colts | juniors | peewees | U15 boys | cadets | under 8s | bantams | benjamins | U16 | year fives | under eighteens | tots | 12U | minors"
    duty:
      aliases: ["parent job"]
      descriptions: ["job for a volunteer parent", "what a helper does on match day"]
      values: "kit washing | refereeing | half-time oranges | scorekeeping | first aid | car park duty | tea urn | line marking | timekeeping | barbecue | putting up nets | photos | raffle | locking up | canteen | running the line | water bottles | match report | driving | litter picking | warm-up | register"
    availability:
      aliases: ["status"]
      descriptions: ["whether a child can play", "adjective given to the coach"]
      closed: true
      values: "available | unavailable | injured | fit | ill | doubtful"
    coach:
      aliases: ["trainer"]
      descriptions: ["person coaching the side", "adult who picks the team"]
      pool: person
      values: "Dougie Rennie | Marta Vieira | Mr Gaikwad | Sami Trabelsi | Jo Whitaker | Kwesi Appiah | Lotte | Paddy Keogh | Ms Nakamura | Goran Ilić | Tamati | Beatriz Luna | Big Phil | Ayesha Malik"
    session:
      aliases: ["start"]
      descriptions: ["when a match or practice is", "day and time to turn up"]
      pool: datetime
      values: "Saturday at nine | Sunday morning | tomorrow at six | Wednesday evening | tonight | next Saturday at 10:30 | Thursday at five | this afternoon | May 4th at noon | Friday after school | Tuesday 7 pm | today at half four | Sunday at 2 | tomorrow morning"
  intents:
    join_club:
      description: "register or ask about training"
      templates: |
        Register {player} with {club.own}.
        does {club} have a team for {age_group}
        When do the {age_group} train?
        can {player} come for a trial {session}
        Is {coach} still taking the {age_group} at {club.own}?
        what size shirt should I order
        Pay the {club.own} fees for {player}.
        {coach} wants {player} to play up with the {age_group}
        Is training still on {session}?
        we're thinking of leaving {club.own} after this season
    match_day:
      description: "say who can play"
      templates: |
        Tell {coach} {player} is {availability}.
        are {club.own} playing {club.opponent} {session}
        Mark {player} as {availability} for the {club.opponent} game.
        how many of the {age_group} are {availability} {session}
        Where's the ground for the match against {club.opponent}?
        {club.opponent} have asked {club.own} to move it to {session}
        Has {coach} picked {player} to face {club.opponent}?
        we're lost and they're about to start
        {player} was {availability}, so why does the app say otherwise?
        which kit do the {club.own} {age_group} wear when they visit {club.opponent}
    volunteer:
      description: "take on a parent job"
      templates: |
        I can do {duty} {session}.
        who's on {duty} for the {age_group}
        Tell {coach} I'd rather not do {duty} again.
        do I need a background check for {duty} at {club.own}
        Find someone to cover {duty} when {club.opponent} come.
        {player} is {availability} so take me off {duty}
        Remind me about {duty} {session}.
        ask {coach} what {duty} involves
        Put {player}'s grandad down for {duty}.
        start a collection for {coach} from the {age_group} parents

twin_town_exchange:
  entities:
    twin_town:
      aliases: ["sister city"]
      descriptions: ["partner town abroad", "the town that visits are exchanged with"]
      pool: city
      values: "Bayeux | Tübingen | Matagalpa | Gunjur | Kanazawa | Olomouc | Sligo | Perugia | Toruń | Bergen | Moshi | Cuenca | Pécs | Whanganui"
    society:
      aliases: ["association"]
      descriptions: ["club or body behind an exchange", "organisation that members belong to"]
      values: "Rotary | Sister Cities International | Alliance Française | Lions Club | Goethe-Institut | Friendship Force | Dante Alighieri Society | Japan Society | Women's Institute | Foreningen Norden | Instituto Cervantes | Soroptimists | Servas | Comité de Jumelage | Kiwanis | AFS | Round Table | U3A | Friends of Matagalpa | Zonta | British Council | Inner Wheel"
    visitor:
      aliases: ["delegate"]
      descriptions: ["person taking part in an exchange", "guest from the partner town"]
      pool: person
      values: "Jean-Luc Perrin | Frau Dietrich | Lamin Touray | Michiko Endo | Zdeněk Král | Orla Devaney | Signora Bellini | Wojciech | Ragnhild Moe | Neema Mushi | Don Efraín | Eszter Varga | Hemi Rangi | Xiomara"
    event:
      aliases: ["programme item"]
      descriptions: ["kind of event during a visit", "ordinary words for a get-together"]
      values: "welcome dinner | civic reception | ceilidh | tree planting | picnic | farewell party | boules match | school visit | boat trip | cheese tasting | parade | factory tour | barn dance | wreath laying | coffee morning | craft fair | bike ride | slide show | potluck | flag raising | brewery visit | charter signing"
    language:
      aliases: ["tongue"]
      descriptions: ["language someone speaks", "what hosts and guests talk in"]
      pool: language
      values: "French | German | Mandinka | Japanese | Czech | Irish | Italian | Polish | Norwegian | Swahili | Spanish | Hungarian | Esperanto | Catalan"
    fluency:
      aliases: ["ability"]
      descriptions: ["how well a language is spoken", "adjective for command of a language"]
      closed: true
      values: "fluent | basic | rusty | conversational | native | broken | decent"
  intents:
    join_exchange:
      description: "go on a visit"
      templates: |
        Put my name down for the trip to {twin_town}.
        do I have to be in {society} to go
        My {language} is pretty {fluency}, will that matter?
        is {society} going to {twin_town} again
        How did the two towns get paired in the first place?
        ask if I can stay with {visitor} in {twin_town}
        Renew my {society} membership.
        does {society} offer {language} practice before we go
        Would {society} help with the fare to {twin_town}?
        what should I wear to the {event} in {twin_town}
    host_delegate:
      description: "put up a visitor"
      templates: |
        We'd be happy to host someone from {twin_town}.
        does {visitor} speak any {language}
        Match us with a guest who has {fluency} {language}.
        tell {society} that {visitor} has arrived safely
        Write to {visitor} in {language} and say we can't wait.
        our spare room is only a single
        I'll drive {visitor} to the {event}.
        who's looking after {visitor} from the {twin_town} {society}
        {visitor} only has {fluency} {language}, so keep the note short.
        post the photos of the {event} to {visitor}
    programme:
      description: "organise the events"
      templates: |
        When does the {event} start?
        we need someone {fluency} in {language} at the {event}
        Invite {society} to the {event}.
        how many are coming from {twin_town} for the {event}
        Ask {visitor} to say a few words at the {event}.
        print the programme in {language} too
        Is {society} paying for the {event}?
        tell the {twin_town} group the {event} has moved indoors
        List the members whose {language} is {fluency}.
        thank {visitor} and everyone at {society} for a lovely week

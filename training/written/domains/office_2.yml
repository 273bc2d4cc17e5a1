ad_campaigns:
  entities:
    campaign:
      aliases: ["campaign name"]
      descriptions: ["name of an ad campaign", "whatever the marketer titled this set of ads"]
      values: "Back to School | spring_sale_25 | Gifts for Him | retargeting - cart | End of Season Clearance | Brand Awareness UK | Meet the Makers | BF2025 | new year new desk | Last Chance to Save | app installs test B | Made for You | Winter Push | Two for One"
    spend:
      aliases: ["budget"]
      descriptions: ["money put behind the ads", "how much they are willing to spend"]
      pool: money
      values: "$50 | £1,200 | 300 euros | 5k | €75.50 | two hundred dollars | 10,000 | $8 | 450 quid | AUD 900 | 25 bucks | ₹40,000"
    budget_basis:
      aliases: ["pacing"]
      descriptions: ["period a budget applies to", "whether the amount is for each day, each month or the whole run"]
      closed: true
      values: "daily | per day | a day | weekly | per week | monthly | a month | overall | in total"
    ad_network:
      aliases: ["platform"]
      descriptions: ["where the ads run", "the site or network selling us the ad space"]
      values: "Google | Facebook | Instagram | TikTok | linkedin | YouTube | Bing | Pinterest | Reddit | Snapchat | Taboola | Amazon Ads | Meta | Google Display Network"
    audience:
      aliases: ["target group"]
      descriptions: ["people the ads aim at", "who should see it, in plain words"]
      values: "new parents | students | women aged 25-34 | small business owners | past customers | cyclists | over 60s | first-time buyers | dog owners | people who abandoned a basket | IT managers | gamers | newsletter subscribers | renters"
    geo:
      aliases: ["target area"]
      descriptions: ["area targeted", "part of the map the ads are shown in"]
      pool: region
      values: "Bavaria | Texas | Greater Manchester | Ontario | Catalonia | new south wales | Scotland | Lombardy | Northern California | Kerala | Brittany | Gauteng"
    control:
      aliases: ["campaign action"]
      descriptions: ["what to do to a campaign", "verb for switching ads on, off or copying them"]
      closed: true
      values: "pause | resume | stop | restart | archive | duplicate | unpause | relaunch | kill | clone"
  intents:
    create_campaign:
      description: "set up new ads"
      templates: |
        set up {campaign} on {ad_network} with {spend} {budget_basis}
        I want to reach {audience} in {geo}
        {ad_network} {geo} {audience} {spend}
        We've never tried {ad_network} before, would {spend} {budget_basis} get us anywhere?
        name it {campaign} and aim it at {audience}
        Something for {audience}, using the video from the spring shoot.
        help me get more clicks
    manage_campaign:
      description: "change running ads"
      templates: |
        {control} {campaign}
        Please {control} everything on {ad_network}, the landing page has changed
        raise {campaign} to {spend} {budget_basis}
        exclude {geo} from {campaign}
        {campaign} shouldn't be showing to {audience}
        I said {spend} {budget_basis}, why have you charged more?!
        can u {control} the {geo} ads
        cap {ad_network} at {spend}
        If I {control} {campaign} do I lose the comments?
        widen it to cover {geo} as well
        {control} whichever one targets {audience}
    campaign_results:
      description: "see how ads perform"
      templates: |
        how is {campaign} doing
        Are {audience} clicking on {ad_network}?
        {campaign} impressions {geo}
        What are we paying {budget_basis} for {campaign}?
        anything that has burned through {spend} without a sale
        why did {ad_network} reject {campaign}
        Has {campaign} brought in any orders from {geo} yet?
        what does CPM mean

meeting_rooms:
  entities:
    room:
      aliases: ["room name", "space"]
      descriptions: ["name of a meeting room", "which room, ours have both names and numbers"]
      values: "Everest | 4.12 | The Fishbowl | Boardroom | Ada Lovelace | pod 3 | Room with a View | B-201 | Maple | the Snug | Huddle 2 | Copenhagen | Think Tank | Training Suite A | 7 West"
    clock_time:
      aliases: ["time"]
      descriptions: ["time of day for the booking", "when the meeting begins or wraps up"]
      pool: time
      values: "9 | 10:30 | 2pm | noon | half past three | 16:45 | 11am | quarter to five | 8.15 | 1 o'clock | 13:00 | 5:30 PM"
      roles:
        start: "when the meeting begins"
        end: "when the meeting finishes"
    meeting_day:
      aliases: ["date"]
      descriptions: ["day of the meeting", "what date the room is wanted"]
      pool: date
      values: "today | tomorrow | Thursday | next Monday | 18 Sept | the 3rd | Fri | 22/01 | October 9th | this Wednesday | Tuesday 6 May | 2025-11-12"
    headcount:
      aliases: ["attendees", "capacity"]
      descriptions: ["number of people", "how many need a seat"]
      values: "4 | six | 12 | twenty | 3 | a dozen | 8 | fifteen | 40 | two | 25 | 10 | nine | 100"
    facility:
      aliases: ["amenity"]
      descriptions: ["equipment in the room", "something the room has to have"]
      values: "whiteboard | projector | video link | hearing loop | flip chart | big screen | speakerphone | standing table | lectern | window | step-free entrance | coffee machine | wireless microphone | lockable door"
    layout:
      aliases: ["seating style"]
      descriptions: ["how chairs are arranged", "furniture set-up for the facilities team"]
      closed: true
      values: "theatre | classroom | horseshoe | U-shape | cabaret | circle | hollow square | banquet"
    proximity:
      aliases: ["relative position"]
      descriptions: ["where relative to something else", "the little phrase saying how near or far the room should be"]
      closed: true
      values: "near | next to | close to | away from | opposite | on the same floor as | not far from | right by"
    meeting_title:
      aliases: ["subject"]
      descriptions: ["name of the meeting", "title shown on the door panel"]
      values: "Weekly Sync | budget review | Lunch and Learn | 1:1 with Dana | Future of the Office | sprint retro | Welcome for New Starters | all hands | Ask Me Anything | client kickoff | First Aid Refresher | Q&A on the merger | design crit | standup"
  intents:
    book_room:
      description: "reserve a room"
      templates: |
        book {room} {meeting_day} from {clock_time.start} to {clock_time.end}
        room for {headcount} at {clock_time.start} with a {facility}
        {room} {meeting_day} {clock_time.start}-{clock_time.end}
        Could I have {room} for {meeting_title}? There'll be {headcount} of us.
        We need {headcount} chairs in {layout} style and a {facility}, the client is quite fussy
        grab anything {proximity} reception until {clock_time.end}
        {meeting_title} needs a home {meeting_day}
        put it down as {meeting_title}, {layout} seating
        I need somewhere quiet to take a call
    check_room:
      description: "check availability or features"
      templates: |
        is {room} free at {clock_time.start}
        Does {room} have a {facility}?
        what's available {proximity} the lifts {meeting_day}
        can {room} fit {headcount} in {layout}
        where is {meeting_title} being held
        {facility}, {headcount} people, {proximity} the kitchen
        Which rooms are {proximity} {room}?
        who has {room} till {clock_time.end}, they're very loud
    change_booking:
      description: "alter or release a booking"
      templates: |
        move {meeting_title} to {room}
        we're overrunning, keep it until {clock_time.end}
        Cancel {meeting_title} {meeting_day}.
        finish at {clock_time.end} as planned but kick off at {clock_time.start}
        make that {headcount}, a few more said yes
        Please have the tables reset to {layout} before we arrive at {clock_time.start}
        the {facility} is broken, find us another one {proximity} my desk
        release {room}
        someone is sitting in the room I booked

survey_builder:
  entities:
    survey:
      aliases: ["form name", "questionnaire"]
      descriptions: ["title of a survey", "what the author named the form"]
      values: "How Did We Do | staff pulse 2025 | Voice of the Customer | exit survey | Tell Us About Your Visit | canteen feedback | Return to the Office | Beta Tester Check-in | NPS wave 4 | Have Your Say | post-event poll | A Minute of Your Time | onboarding_30d | Ideas for the Summer Party"
    question_text:
      aliases: ["prompt"]
      descriptions: ["wording of a question", "the actual text respondents will read"]
      values: "How did you hear about us | would you come back | What could we do better? | your job title | Was the room warm enough | any other comments | Do you feel heard at work? | how long is your commute | Which feature do you use most | Is the price fair | preferred contact method | Why did you cancel? | who helped you today | Did it arrive on time"
    question_type:
      aliases: ["answer format"]
      descriptions: ["kind of answer control", "how people respond to the question"]
      closed: true
      values: "multiple choice | free text | dropdown | checkbox | slider | yes/no | ranking | Likert | matrix | date picker"
    requirement:
      aliases: ["mandatory flag"]
      descriptions: ["whether an answer is needed", "adjective saying if people can skip it"]
      closed: true
      values: "required | optional | mandatory | compulsory | skippable"
    position:
      aliases: ["question order"]
      descriptions: ["place in the form", "ordinal that picks a question or says where it goes"]
      values: "first | second | last | 3rd | fourth | fifth | final | 7th | second to last | tenth | opening | 12th | penultimate | sixth"
    respondents:
      aliases: ["mailing group"]
      descriptions: ["who is asked to fill it in", "the group of people the survey goes out to"]
      values: "all staff | trial users | night shift workers | recent buyers | conference delegates | managers | alumni | Gold members | new hires | lapsed subscribers | volunteers | parents of Year 6 | suppliers | everyone in Finance"
    closing_date:
      aliases: ["cut-off"]
      descriptions: ["when responses stop", "last day the form accepts answers"]
      pool: date
      values: "Friday | 31 March | next Sunday | the 20th | July 4th | 15/09 | tomorrow | end of term | Dec 1 | 2026-01-10 | Monday the 2nd | New Year's Eve"
  intents:
    edit_questions:
      description: "add or change questions"
      templates: |
        add {question_text} to {survey}
        {question_type} question: {question_text}
        make the {position} question {requirement}
        Ask {question_text} as a {question_type} and keep it {requirement}
        {question_text} should come {position}
        In {survey}, turn the {position} item into a {question_type} one.
        people keep giving up at {question_text} so let's have it {requirement}
        {requirement} {question_type} field under the logo please
        drop the {position} one
        can I change the font
    send_survey:
      description: "distribute a survey"
      templates: |
        send {survey} to {respondents}
        Keep it open until {closing_date}.
        {survey} {respondents} closes {closing_date}
        Could you nudge {respondents} and say they've got till {closing_date}?
        oops that wasn't meant for {respondents}, recall it
        extend {survey} to {closing_date}, hardly anyone has replied
        {respondents} should get {survey} by text rather than email
        shut it on {closing_date} whatever the turnout
    view_results:
      description: "read responses"
      templates: |
        results for {survey}
        what did {respondents} put for {question_text}
        Summarise the {question_type} answers in {survey}.
        how many skipped the {position} question
        Did anyone actually finish {survey}?
        only count people who answered every {requirement} question
        chart {question_text} for me
        are the answers really anonymous?

mobile_plans:
  entities:
    tariff:
      aliases: ["plan name", "package"]
      descriptions: ["name of a mobile plan", "the branded price plan a line is on or moving to"]
      values: "Unlimited Max | Flex 20 | Pay As You Go | Family Share | essentials | Talk and Text | Go Big | Student Saver | SIM Only 12 | All You Need | business pro | Lite | One for the Road | 5G Ultra"
      roles:
        current: "the plan they have"
        wanted: "the plan they want"
    data_amount:
      aliases: ["data allowance"]
      descriptions: ["quantity of mobile data", "how many gigs, unit included"]
      values: "5GB | 20 gigs | 500 MB | 100gb | one gigabyte | 1.5 GB | ten gig | 250 megabytes | 30G | 2 GB | fifty gigs | 12GB | half a gig | 75 gb"
    mobile_number:
      aliases: ["line", "msisdn"]
      descriptions: ["phone number of the line", "the number on the SIM they are asking about"]
      pool: phone
      values: "07700 900412 | 555-0142 | +44 7700 900871 | (202) 555-0178 | 07700900055 | 415 555 0133 | +1 312 555 0190 | 0491 570 156 | 646.555.0117 | 07700 900 638 | 2125550164 | +61 491 570 110"
    roaming_country:
      aliases: ["destination"]
      descriptions: ["country visited", "where abroad they will use the phone"]
      pool: country
      values: "Turkey | France | Thailand | morocco | Switzerland | Vietnam | Egypt | Costa Rica | Iceland | Australia | Sri Lanka | Peru"
    usage_kind:
      aliases: ["service used"]
      descriptions: ["type of phone usage", "which part of the service the question is about"]
      closed: true
      values: "calls | texts | minutes | picture messages | voicemail | tethering | SMS | video calls | hotspot use"
    handset:
      aliases: ["phone model"]
      descriptions: ["model of phone", "the device the SIM goes in"]
      values: "iPhone 15 | Galaxy S24 Ultra | Pixel 8a | iphone se | Nokia 3310 | Moto G54 | OnePlus 12 | Fairphone 5 | Redmi Note 13 | Galaxy Z Flip | Xperia 10 V | Nothing Phone 2 | iPhone 13 mini | Honor 90"
    rival_network:
      aliases: ["other carrier"]
      descriptions: ["another mobile operator", "the provider they come from or threaten to leave for"]
      values: "Vodafone | EE | T-Mobile | Verizon | giffgaff | O2 | Three | AT&T | Orange | Telstra | Mint Mobile | lebara | Rogers | Tesco Mobile"
    price_direction:
      aliases: ["preference"]
      descriptions: ["how the new plan should differ", "comparative word for what they are after"]
      closed: true
      values: "cheaper | bigger | smaller | faster | simpler | more flexible | less expensive | shorter"
  intents:
    change_plan:
      description: "move to another plan"
      templates: |
        switch me from {tariff.current} to {tariff.wanted}
        Is there anything {price_direction} than {tariff.current}?
        put {mobile_number} on {tariff.wanted}
        {rival_network} are offering {data_amount} and a free {handset}, can you match it
        I'd like {tariff.wanted} because {tariff.current} never has enough {usage_kind}
        {price_direction} plan, at least {data_amount}
        My son's on {tariff.current} and honestly we need something {price_direction}
        does {tariff.wanted} come with the {handset}
        when does my contract end
    roaming:
      description: "use the phone abroad"
      templates: |
        how much will I pay for {usage_kind} in {roaming_country}
        {roaming_country} {data_amount} pass
        I've just landed in {roaming_country} and my {handset} says no service
        I'm on {tariff.current}, is {roaming_country} included?
        Block {usage_kind} on {mobile_number} while she's in {roaming_country}.
        would {tariff.wanted} be better for {roaming_country}
    top_up:
      description: "add or check allowance"
      templates: |
        add {data_amount} to {mobile_number}
        How have I used {data_amount} already?? I'm on wifi all day
        {mobile_number} {usage_kind} this month
        why was I charged extra for {usage_kind}
        got a {price_direction} bolt-on than that?
        what's my balance
    port_number:
      description: "bring or take a number"
      templates: |
        I want to bring {mobile_number} over from {rival_network}
        leaving for {rival_network}, send my switching code
        Will a {handset} bought from {rival_network} work with your SIM?
        {mobile_number} is still showing {rival_network} at the top of the screen
        esim for {handset} pls

web_hosting:
  entities:
    domain_name:
      aliases: ["site", "hostname"]
      descriptions: ["web address", "the domain or subdomain the customer means"]
      values: "example.com | shop.example.com | www.example.com | blog.example.com | my-bakery.example.com | api.eu.example.com | EXAMPLE.COM | staging2.example.com | portal.example.com | docs.example.com | annas-pottery.example.com | mail.example.com | example dot com | cdn1.example.com"
    record_type:
      aliases: ["dns type"]
      descriptions: ["kind of DNS record", "the letters that say what sort of DNS entry it is"]
      closed: true
      values: "A | AAAA | CNAME | MX | TXT | NS | SRV | CAA | cname | txt"
    ip_address:
      aliases: ["server address"]
      descriptions: ["an IP address", "numeric address of a server or visitor, v4 or v6"]
      values: "192.0.2.14 | 203.0.113.77 | 198.51.100.5 | 2001:db8::1 | 192.0.2.200 | 203.0.113.9 | 198.51.100.142 | 2001:db8:4a::7f | 192.0.2.61 | 203.0.113.250 | 198.51.100.33 | 2001:DB8:0:1::20 | 192.0.2.3 | 203.0.113.118"
    hosting_tier:
      aliases: ["server type"]
      descriptions: ["class of hosting", "the word for which kind of hosting product"]
      closed: true
      values: "shared | dedicated | VPS | managed | reseller | cloud | bare metal"
    web_app:
      aliases: ["software", "cms"]
      descriptions: ["software running on the site", "app or runtime to install on the hosting"]
      values: "WordPress | Joomla | Drupal 10 | Ghost | PHP 8.3 | Node.js | magento | Nextcloud | MediaWiki | PrestaShop | Laravel | phpMyAdmin | Moodle | Craft CMS"
    term:
      aliases: ["renewal length"]
      descriptions: ["length of registration or contract", "how long they want to pay for"]
      values: "one year | 2 years | 12 months | three years | a month | 5 yrs | ten years | 6 months | 24 months | a decade | 90 days | eighteen months | 1yr | a quarter"
    error_shown:
      aliases: ["error message"]
      descriptions: ["error that visitors see", "status code or message displayed in the browser"]
      values: "502 Bad Gateway | 404 | too many redirects | Error establishing a database connection | 403 forbidden | ERR_CONNECTION_TIMED_OUT | Your connection is not private | 500 | account suspended | NXDOMAIN | Service Unavailable | index of / | 504 | certificate has expired"
    site_state:
      aliases: ["condition"]
      descriptions: ["how the site is behaving", "adjective for the state the website is in"]
      closed: true
      values: "down | slow | offline | blank | unreachable | sluggish | broken | flaky"
  intents:
    manage_dns:
      description: "edit DNS and network settings"
      templates: |
        point {domain_name} at {ip_address}
        new {record_type} record for {domain_name}
        {domain_name} {record_type} {ip_address}
        My email provider says I have to delete the old {record_type} entry, where is that?
        Why does {domain_name} still resolve to {ip_address}?
        block {ip_address}, it keeps hammering the {web_app} login
        sorry I meant {record_type}
    buy_or_renew:
      description: "order or renew hosting"
      templates: |
        renew {domain_name} for {term}
        How much is {hosting_tier} hosting if I pay {term} up front?
        {hosting_tier} {term} with {web_app} preinstalled
        we've outgrown the {hosting_tier} package
        Just {term}, I'm not sure the business will last longer than that!
        install {web_app} on {domain_name}
        will {web_app} run ok on a {hosting_tier} server
        is there a discount for {term}
        turn off auto renew
    site_problem:
      description: "report trouble with a site"
      templates: |
        {domain_name} is {site_state}
        getting {error_shown} after updating {web_app}
        Customers tell me they see {error_shown} when they try to pay.
        {error_shown} on {domain_name}, HELP
        my {hosting_tier} box at {ip_address} has been {site_state} all morning
        what does {error_shown} mean
        Is it just me or is the control panel {site_state}?
        {web_app} admin {site_state}, logs say {error_shown}
        it's {site_state} on my phone but fine on the laptop
        please restore last night's backup

social_scheduler:
  entities:
    network:
      aliases: ["social platform"]
      descriptions: ["social network", "which app the post goes out on"]
      values: "Instagram | LinkedIn | X | facebook | TikTok | Threads | Bluesky | Mastodon | insta | Pinterest | FB | YouTube | Twitter | Tumblr"
    caption:
      aliases: ["post text"]
      descriptions: ["words of the post", "the copy to publish, word for word"]
      values: "We're hiring! | Doors open at nine | thank you for ten great years | New look, same team | Guess what's coming | Behind the scenes at the workshop | sale ends at midnight | Meet our newest baker | Happy Friday everyone | link in bio | Closed for the bank holiday | It's finally here | tag a friend who needs this | Back in stock"
    hashtag:
      aliases: ["tag"]
      descriptions: ["a hashtag", "topic tag to attach or track"]
      values: "#ShopLocal | #tbt | #MondayMotivation | #smallbiz | #WomenInTech | #launchday | #2025goals | #DIY | #madebyhand | #OpenToWork | #nofilter | #b2b | #EarthDay | #team_spirit"
    handle:
      aliases: ["username", "mention"]
      descriptions: ["an account on a network", "username of someone to tag or answer"]
      values: "@corner_cafe_demo | @jo.makes.things | @TheDailyWidget | mikeonwheels88 | @studio_nine9 | @hello_fernway | lena.draws.cats | @CityOfExample | @pixel_and_pine | @dr_ama_k | the_real_gus_b | @runclub_n16 | @OakAndEmberCo | @x0_tilly"
    post_format:
      aliases: ["content type"]
      descriptions: ["form the post takes", "what sort of post it is"]
      closed: true
      values: "reel | story | carousel | poll | video | photo | thread | livestream | short"
    tone:
      aliases: ["voice"]
      descriptions: ["style of writing", "adjective for how the copy should sound"]
      values: "playful | formal | upbeat | apologetic | witty | warm | professional | cheeky | down to earth | serious | casual | grateful | matter-of-fact | excited"
    publish_at:
      aliases: ["posting time"]
      descriptions: ["when a post goes live", "scheduled day and time for publishing"]
      pool: datetime
      values: "tomorrow at 8am | Friday 5pm | tonight | Sunday noon | 1 May at 09:00 | next Tuesday morning | today 18:30 | Saturday at ten | Dec 24 7pm | Monday lunchtime | this evening at 7 | Thu 12:15"
  intents:
    schedule_post:
      description: "publish or queue a post"
      templates: |
        post {caption} on {network} {publish_at}
        {network} {post_format} {publish_at}
        Queue the {post_format} with {caption} underneath and add {hashtag}
        tag {handle} in it, they lent us the van
        {caption} {hashtag}
        Could the {post_format} go out {publish_at} instead? Legal haven't seen it.
        tell our {network} followers {caption}
        share the {post_format} from {handle} {publish_at}
        don't put {hashtag} on the {network} version
        what's in the queue
    draft_copy:
      description: "write or reword a post"
      templates: |
        write something {tone} for {network} about our new opening hours
        make it more {tone}
        Is {caption} too {tone} for our audience?
        {tone} {post_format} ideas using {hashtag}
        change the wording to {caption}
        I'd like a {tone} shout-out to {handle} for all their help with the fundraiser.
        give me three alternatives to {caption}
        I've run out of ideas
    monitor:
      description: "watch and answer reactions"
      templates: |
        how many likes did {caption} get
        who's using {hashtag} on {network}?
        reply to {handle}, keep it {tone}
        mute {handle}
        Did the {post_format} do well on {network}?
        {handle} keeps spamming {hashtag} under our posts
        is {hashtag} still trending
        will anyone even be online {publish_at}

performance_reviews:
  entities:
    colleague:
      aliases: ["employee"]
      descriptions: ["a member of staff in a review", "person giving or getting the feedback"]
      pool: person
      values: "Aisha Rahman | Ben | Carlos Mendes | yuki | Fiona MacLeod | Tunde | Greta Olsen | Mr Varga | Sam T | Leila Nasser | Patrick | mina park | Joy | Andre Dubois"
      roles:
        reviewer: "who writes the feedback"
        reviewee: "who the feedback is about"
    cycle:
      aliases: ["review round"]
      descriptions: ["which round of reviews", "name of the appraisal period"]
      values: "mid-year | H1 2025 | annual | Q3 | end of probation | FY24 | spring 2026 | year-end | 90-day | 2023 | autumn | second half | six month | January"
    competency:
      aliases: ["skill area"]
      descriptions: ["behaviour being assessed", "heading on the form that gets a score"]
      values: "communication | teamwork | attention to detail | leadership | time management | customer focus | ownership | problem solving | mentoring | technical depth | delegation | commercial awareness | reliability | dealing with conflict"
    verdict:
      aliases: ["performance grade"]
      descriptions: ["level awarded", "where on our scale the person lands"]
      closed: true
      values: "outstanding | exceeds expectations | meets expectations | needs improvement | unsatisfactory | strong | solid | developing | below expectations"
    goal:
      aliases: ["objective", "OKR"]
      descriptions: ["wording of an objective", "what the person has committed to achieve"]
      values: "cut response time in half | Launch the partner portal | get AWS certified | hire two engineers | Speak at a conference | close the books in five days | reduce churn | Learn the basics of SQL | run a workshop for the team | zero safety incidents | Grow the Nordic pipeline | document every process | ship v3 | finish my diploma"
    progress:
      aliases: ["completion"]
      descriptions: ["how far along a goal is", "share of the objective that is finished"]
      values: "50% | 80 percent | halfway | 100% | a third | 10% | three quarters | ninety percent | 65 % | two thirds | 25pc | 0% | 95% | forty per cent"
    relationship:
      aliases: ["feedback direction"]
      descriptions: ["type of feedback by who gives it", "word for how the writer relates to the person reviewed"]
      closed: true
      values: "peer | self | upward | manager | 360 | skip-level | client"
  intents:
    request_feedback:
      description: "ask for a review"
      templates: |
        ask {colleague.reviewer} to review {colleague.reviewee}
        {colleague.reviewee} would like {relationship} feedback from {colleague.reviewer}
        Has {colleague.reviewer} handed in the {cycle} form yet?
        open the {cycle} {relationship} review
        Since they worked on the tender together, could {colleague.reviewer} comment on {competency} for {colleague.reviewee}?
        chase all overdue {relationship} assessments
        {colleague.reviewee} gets appraised by {colleague.reviewer} from now on
        who can see what I write?
    record_assessment:
      description: "enter or read an assessment"
      templates: |
        {colleague.reviewee} {competency} {verdict}
        put {colleague.reviewee} down as {verdict} for the {cycle} round
        I'd say {verdict} on {competency}, though it's been a tough stretch for everyone
        Why did {colleague.reviewer} give me {verdict}?
        what did the {relationship} comments say about my {competency}
        how many people got {verdict} in the {cycle} calibration
        change {competency} to {verdict}, I clicked the wrong box
        Download my {cycle} summary.
        examples of good {competency} please
    track_goals:
      description: "set and update objectives"
      templates: |
        add {goal} to my objectives
        {goal} is {progress} done
        new target for {colleague.reviewee}: {goal}
        I'm about {progress} there with {goal}, mostly waiting on procurement
        Can we carry {goal} over to the {cycle} review?
        link {goal} to {competency}
        actually more like {progress}
        whose goals are less than {progress} complete
        scrap {goal}, priorities changed
        I don't know what to aim for

software_licences:
  entities:
    product:
      aliases: ["tool", "application"]
      descriptions: ["software being licensed", "name of the app we pay for"]
      values: "Slack | Adobe Creative Cloud | Microsoft 365 | zoom | Jira | Notion | AutoCAD | Figma | Tableau | 1Password | Google Workspace | Miro | IntelliJ IDEA | Box | Sketch"
    edition:
      aliases: ["tier"]
      descriptions: ["level of the subscription", "which of the vendor's plans"]
      closed: true
      values: "free | basic | standard | pro | business | enterprise | premium | team | Plus"
    seats:
      aliases: ["licence count"]
      descriptions: ["number of licences", "how many users to pay for, just the number"]
      values: "5 | ten | 25 | 120 | three | 2 | fifty | 1,000 | 18 | a dozen | 40 | seven | 300 | twenty-five"
    billing_cycle:
      aliases: ["payment frequency"]
      descriptions: ["how often we are billed", "adverb for the invoicing rhythm"]
      closed: true
      values: "monthly | annually | yearly | quarterly | once a year | every month | month to month"
    department:
      aliases: ["team"]
      descriptions: ["part of the company using it", "which department the licences are for"]
      values: "Marketing | Legal | customer support | R&D | Finance | design | People Ops | field sales | IT | Learning and Development | procurement | Data Science | facilities | Office of the CEO"
    po_number:
      aliases: ["purchase order"]
      descriptions: ["purchase order reference", "the code finance needs on the invoice"]
      values: "PO-88213 | 4500019274 | po 7731 | 2025/IT/044 | P00912 | SW-25-118 | 660418 | UK-PO-3309 | #51207 | 12-9984-A | REQ7740 | 0003318 | fin.2291 | B 40 772"
    licence_key:
      aliases: ["activation code", "serial"]
      descriptions: ["code that unlocks the software", "the string typed in on the activation screen"]
      values: "AAAA-1111-BBBB-2222 | DEMO7-XK29Q-00000 | 1234 5678 9012 | test-9f3a-77c1 | ZZ9P-LURA-LZA0 | K3Y0000EXAMPLE | 000-45871-XQ | abcd1234efgh | TRIAL-2025-0042 | QW12 ER34 TY56 | 7777-0000-3131 | SAMPLE_88_KD | x1y2-z3w4 | N0TREAL-5521"
    seat_state:
      aliases: ["licence status"]
      descriptions: ["state of a licence", "adjective used to filter seats in an audit"]
      closed: true
      values: "unused | active | expired | idle | unassigned | suspended | inactive | expiring"
  intents:
    buy_seats:
      description: "buy or upgrade licences"
      templates: |
        {seats} {product} {edition} seats for {department}
        upgrade us to {edition}, billed {billing_cycle}
        {department} have asked for {product} again, can we get {seats} licences on {po_number}?
        Is {product} cheaper if we pay {billing_cycle}?
        make it {seats}, two more people join in the autumn
        charge it to {po_number}
        What does {edition} give us that we don't already have in {product}?
        renew {product} {billing_cycle} ref {po_number}
        I need a quote
    activate:
      description: "activate a licence"
      templates: |
        {product} won't accept {licence_key}
        my key is {licence_key}
        {licence_key} shows as {seat_state} but we only just bought it
        Does {licence_key} unlock the {edition} features?
        We paid under {po_number} and never received the code for {product}.
        move {licence_key} to my new laptop please
        it keeps saying my trial is over
    audit_licences:
      description: "review and trim licences"
      templates: |
        list {seat_state} {product} seats
        how many {edition} licences does {department} have
        cancel {seats} of the {seat_state} ones
        {department} {seat_state} licences report
        Which subscriptions do we pay for {billing_cycle}?
        what was ordered on {po_number}
        nobody in {department} opens {product} any more, drop it to {edition}
        cut {product} down to {seats} users and invoice us {billing_cycle}
        Who is using {licence_key}?
        reclaim anything {seat_state}

inbox_assistant:
  entities:
    correspondent:
      aliases: ["email contact"]
      descriptions: ["person or address on an email", "someone mail comes from or goes to"]
      values: "Martin | alice.ng@example.com | Dr Osei | billing@example.com | Rebecca Stone | payroll | jorge | k.tanaka@example.com | Mrs Lindo | noreply@example.com | Ivan Petrenko | Sunny | hr-team@example.com | Chidi Eze"
      roles:
        sender: "who the mail came from"
        recipient: "who the mail goes to"
        copied: "who is put in copy"
    subject_line:
      aliases: ["email title"]
      descriptions: ["subject of an email", "the heading of the message as shown in the list"]
      values: "Your order has shipped | Re: contract draft | Agenda for the away day | quick question | Invoice 2291 overdue | Welcome to the team | FW: parking changes | Save the date | notes from our call | Action required | Change of address | lunch? | Thanks for your patience | Out of office"
    mail_label:
      aliases: ["mail folder"]
      descriptions: ["label used for filing", "user-made folder that messages get sorted into"]
      values: "Read Later | receipts | Waiting on Others | Clients | To Do This Week | newsletters | House Stuff | VIP | Keep for Tax | travel | Project Kestrel | not my problem | Admin/2025 | From the Boss"
    mail_state:
      aliases: ["message flag"]
      descriptions: ["status of a message", "adjective they filter the inbox by"]
      closed: true
      values: "unread | starred | flagged | unanswered | important | snoozed | pinned | unopened"
    attachment_kind:
      aliases: ["attached file"]
      descriptions: ["what is attached", "the sort of document that came with the mail"]
      values: "spreadsheet | PDF | signed form | photo | calendar invite | slide deck | zip file | receipt | floor plan | CV | voice note | Word doc | scanned letter | timesheet"
    received:
      aliases: ["arrival date"]
      descriptions: ["when the mail arrived", "day or period to search within"]
      values: "yesterday | last week | this morning | two weeks ago | today | last Friday | overnight | a month ago | earlier this year | last night | 3 days ago | this past weekend | last April | an hour ago"
    tidy_action:
      aliases: ["mail operation"]
      descriptions: ["what to do with messages", "the clean-up verb"]
      closed: true
      values: "archive | delete | mute | trash | snooze | hide | bin | restore"
  intents:
    search_mail:
      description: "find messages"
      templates: |
        {mail_state} mail from {correspondent.sender}
        find {subject_line}
        {correspondent.sender} sent me a {attachment_kind} {received}, where did it go?
        Anything {mail_state} in {mail_label}?
        did I ever write back to {correspondent.recipient} about {subject_line}
        {attachment_kind} {correspondent.sender} {received}
        It came {received} and I think the heading was {subject_line}, but don't quote me
        read me what arrived {received}
        do I have new mail
    send_mail:
      description: "write or forward a message"
      templates: |
        forward {subject_line} to {correspondent.recipient}
        email {correspondent.recipient} cc {correspondent.copied}
        Pass the {attachment_kind} from {correspondent.sender} on to {correspondent.recipient}, please.
        keep {correspondent.copied} in the loop when you answer {correspondent.recipient}
        send {correspondent.recipient} the {attachment_kind} with the title {subject_line}
        copy in {correspondent.copied} too
        argh I forgot to attach the {attachment_kind}
        unsend that!
    tidy_inbox:
      description: "file or clear messages"
      templates: |
        {tidy_action} everything from {correspondent.sender}
        file {subject_line} under {mail_label}
        Whenever {correspondent.sender} writes, drop it in {mail_label}.
        {tidy_action} the {mail_state} ones that came {received}
        mark {subject_line} as {mail_state}
        can you {tidy_action} {subject_line}, people keep hitting reply all
        {mail_label} is overflowing, {tidy_action} whatever isn't {mail_state}
        anything with a {attachment_kind} goes to {mail_label}
        Don't {tidy_action} it yet

seo_toolbox_chat:
  rank:
    aliases: "position | serp"
    description: "where the site appears for a search"
    messages: "are we on page one for oak flooring | did we slip on google | how far down do we show up"
  volume:
    aliases: "demand | monthly_searches"
    description: "how often a phrase is searched"
    messages: "do many people google cork tiles | how popular is that phrase | monthly queries for underlay"
  keywords:
    aliases: "term ideas | suggest_phrases"
    description: "ideas for search phrases to aim at"
    messages: "what else might buyers type in | give me long tail ideas around parquet | which terms should we go after"
  backlinks:
    aliases: "inbound | referring domains"
    description: "other sites that link to ours"
    messages: "who points at our site | did the newspaper article send us a link | new domains referring to us"
  disavow:
    aliases: "reject links | disown"
    description: "tell search engines to ignore bad inbound links"
    messages: "tell google those casino sites are nothing to do with us | I don't want that spam farm counted | disown the junk domains"
  indexed:
    aliases: "in google | index_status"
    description: "whether a search engine knows a page"
    messages: "has google picked up the new post | does bing know this page exists | is the faq indexed"
  reindex:
    aliases: "recrawl | submit_url"
    description: "ask a search engine to revisit a page"
    messages: "get google to look at it again | I rewrote the page, tell the crawlers | submit the updated faq"
  broken_links:
    aliases: "404s | dead ends"
    description: "find links that lead nowhere"
    messages: "any 404s on the site | where do visitors hit page not found | scan for dead urls"
  pagespeed:
    aliases: "load time | vitals"
    description: "how quickly pages load"
    messages: "is the homepage sluggish on phones | how many seconds until it appears | lighthouse performance score"
social_post_planner:
  queue:
    aliases: "upcoming | lined_up"
    description: "see the posts waiting to go out"
    messages: "what's going out this week | anything lined up for linkedin | show the queue"
  enqueue:
    aliases: "post later | add_to_queue"
    description: "line a post up for later"
    messages: "have this go out friday at nine | slot the team photo in for next week | hold this one and publish it tomorrow"
  unqueue:
    aliases: "pull post | cancel_scheduled"
    description: "withdraw a post before it appears"
    messages: "friday's joke shouldn't go out after all | scrap the one planned for tonight | take the teaser out of the lineup"
  best_time:
    aliases: "when to post | peak_hours"
    description: "advice on when to publish"
    messages: "when are our followers awake | mornings or evenings for reels | is sunday a bad day to publish"
  hashtags:
    aliases: "tags | tag_ideas"
    description: "suggest tags for a post"
    messages: "what should I tag a pottery video with | give me a few like #slowliving | which tags would get this found"
  caption:
    aliases: "copy | write blurb"
    description: "write words to accompany a picture"
    messages: "need a line to go under this photo | say something witty about our new mugs | words for the unboxing reel"
  reach:
    aliases: "impressions | views"
    description: "how many people saw a post"
    messages: "how many eyeballs did the reel get | did many see monday's photo | how far did it spread"
  sentiment:
    aliases: "mood | brand_feeling"
    description: "whether people speak well of the brand"
    messages: "are the comments mostly angry | how is the new logo going down | do people love us or hate us this week"
  utm:
    aliases: "tracking link | tag_url"
    description: "make a link that records its source"
    messages: "I need a url that shows they came from tiktok | add campaign parameters to this address | trackable link for the bio"
webshop_order_backoffice:
  unfulfilled:
    aliases: "to ship | open_orders"
    description: "orders not yet sent"
    messages: "what still needs packing | how many are waiting to go out | anything from the weekend we haven't posted"
  fulfil:
    aliases: "mark shipped | dispatched"
    description: "record an order as sent"
    messages: "1182 went out this morning | the courier just took all of today's | tick Mrs Dunn's off as posted"
  label:
    aliases: "postage | print_label"
    description: "produce a shipping label"
    messages: "print the address sticker for 1190 | buy second class postage for this box | I need the barcode thing for the courier"
  refund:
    aliases: "money back | repay_customer"
    description: "return a customer's payment"
    messages: "give Mr Ito his twenty quid back | the vase arrived smashed so repay her | return the delivery charge on 1175"
  refunds:
    aliases: "repayments report | refund_log"
    description: "see payments that were returned"
    messages: "how much did we give back in april | who got repaid this week | list of refunds"
  hold:
    aliases: "freeze order | do_not_ship"
    description: "keep an order from being sent for now"
    messages: "don't send 1201 yet | she's checking her address so sit on it | keep that parcel back till I say"
  release:
    aliases: "unhold | ok_to_ship"
    description: "let a held order proceed"
    messages: "1201 is fine to go now | address confirmed, carry on with it | unblock the one I stopped"
  abandoned_carts:
    aliases: "unfinished checkouts | lost baskets"
    description: "shoppers who left before paying"
    messages: "who filled a basket and vanished | how many got to checkout and gave up | near misses from last night"
  aov:
    aliases: "basket size | average_order"
    description: "the typical value of an order"
    messages: "what does a typical customer spend in one go | are baskets getting bigger | mean value per purchase"
shop_catalogue_admin:
  stock:
    aliases: "on hand | qty"
    description: "how many of an item the shop has"
    messages: "how many blue mugs have we got | any size 8 left | are there candles in the back"
  adjust_stock:
    aliases: "correct count | set_qty"
    description: "change the recorded quantity"
    messages: "I counted fourteen not twenty | knock two off, they broke | found another box so add six"
  reorder:
    aliases: "po | buy more"
    description: "order goods from a supplier"
    messages: "get fifty more from the pottery | ask the wholesaler for another case | same again from Hartley's"
  incoming:
    aliases: "on order | supplier_eta"
    description: "goods on their way from suppliers"
    messages: "when does the pottery's delivery land | what are we expecting this week | has Hartley's shipped ours yet"
  reprice:
    aliases: "set price | change_price"
    description: "change what an item sells for"
    messages: "make the teapots 24.99 | put all the scarves up by two pounds | those should cost a tenner now"
  margin:
    aliases: "markup | profit_per_item"
    description: "what the shop earns on an item"
    messages: "what do we make on each candle | after cost is the tote worth selling | how much of that price do we keep"
  delist:
    aliases: "unpublish | hide product"
    description: "take an item off sale"
    messages: "take the advent boxes off the site | we don't sell the green one anymore | shoppers shouldn't see that lamp"
  bestsellers:
    aliases: "top items | movers"
    description: "the products that sell most"
    messages: "what's flying off the shelves | our five most popular lines | which thing did we shift most of"
  promo:
    aliases: "coupon | create_discount"
    description: "create a discount code"
    messages: "set up SPRING10 for ten percent off | I want a voucher for first time buyers | make a free delivery code"
till_manager_commands:
  z_report:
    aliases: "cash up | close_day"
    description: "close the register for the day"
    messages: "we're shut, finalise everything | do the end of day and reset | last customer's gone so cash up"
  takings:
    aliases: "sales so far | x report"
    description: "see the money taken so far"
    messages: "how are we doing today | have we hit a thousand yet | what's gone through since opening"
  float:
    aliases: "opening cash | starting_change"
    description: "asking how much cash the drawer began with"
    messages: "what did the drawer start with | how much change was put in this morning | today's float"
  set_float:
    aliases: "declare opening cash | enter_float"
    description: "record the cash the drawer begins with"
    messages: "starting with 150 in the drawer | I've put in eighty in coins to open | begin register two on a hundred"
  void:
    aliases: "cancel line | misring"
    description: "cancel something rung up in error"
    messages: "I scanned that twice | scrap the last item | he walked off without buying, wipe it"
  no_sale:
    aliases: "open drawer | pop"
    description: "open the drawer without a purchase"
    messages: "pop the till | just need to get at the coins | open up so I can break a twenty"
  park:
    aliases: "suspend | save_basket"
    description: "set a transaction aside"
    messages: "she forgot her purse, keep this for later | put his things aside so I can serve the next person | suspend this one"
  recall:
    aliases: "unpark | resume_basket"
    description: "bring back a transaction that was set aside"
    messages: "the lady's back with her purse | bring up the basket I saved | carry on with that suspended one"
  reprint:
    aliases: "duplicate receipt | copy"
    description: "print a receipt again"
    messages: "paper jammed, do it again | he wants a second copy of his receipt | another slip for the last customer"
rpg_combat_tracker:
  roll:
    aliases: "dice | throw"
    description: "throw dice"
    messages: "2d6 plus 3 | give me a d20 with advantage | eight six-siders for the fireball"
  init:
    aliases: "turn order | initiative"
    description: "show who acts in what order"
    messages: "who goes after the ogre | am I before the cleric | what's the order this fight"
  next:
    aliases: "end turn | pass"
    description: "move on to the following combatant"
    messages: "that's all I do | I'm finished, move along | done with my go"
  hp:
    aliases: "health | hit_points"
    description: "see how much health someone has"
    messages: "how hurt is Brannoc | is the troll nearly dead | how close am I to dropping"
  dmg:
    aliases: "hurt | apply_damage"
    description: "subtract health"
    messages: "the goblin takes seven | knock twelve off me | arrow hits Sela for 5"
  heal:
    aliases: "cure | restore_hp"
    description: "give health back"
    messages: "I drink the potion and get eight back | patch Sela up for ten | the troll regenerates 5"
  conditions:
    aliases: "effects | statuses"
    description: "list what is affecting a creature"
    messages: "am I still poisoned | what's affecting the wizard | is anyone stunned"
  add_condition:
    aliases: "inflict | apply effect"
    description: "put an effect on a creature"
    messages: "the orc is now prone | mark Brannoc as frightened | she's blinded for two rounds"
  ac:
    aliases: "armour class | defence"
    description: "the number needed to hit"
    messages: "does a 15 hit the knight | what do I have to beat to land a blow | how tough is its armour"
rpg_character_ledger:
  inv:
    aliases: "bag | inventory"
    description: "show what the character carries"
    messages: "do I still have rope | what's in my pack | how many torches am I carrying"
  equip:
    aliases: "wield | wear"
    description: "put an item to use on the body"
    messages: "I draw the longsword | strap on the shield | putting on the elven cloak"
  drop:
    aliases: "discard | remove_item"
    description: "get rid of an item"
    messages: "I leave the ladder behind | toss the rusty dagger | cross the lantern off my sheet"
  xp:
    aliases: "experience | progress"
    description: "see experience earned"
    messages: "how far am I from fifth level | what have I earned so far | my xp total"
  award_xp:
    aliases: "grant experience | give_xp"
    description: "give experience to characters"
    messages: "everyone gets 300 for the dragon | fifty extra to Pip for that speech | split 1200 among the party"
  slots:
    aliases: "magic left | spells_remaining"
    description: "how much spellcasting is still available"
    messages: "have I got any third level spells left | how much magic is in the tank | can I manage one more fireball today"
  cast:
    aliases: "use spell | expend_slot"
    description: "use a spell"
    messages: "magic missile at the bandit | I turn myself invisible | burning a second level on misty step"
  long_rest:
    aliases: "sleep | camp"
    description: "recover everything overnight"
    messages: "we bed down till dawn | eight hours at the inn, reset me | the party turns in for the night"
  encumbrance:
    aliases: "load | carry_weight"
    description: "whether the character carries too much"
    messages: "is all this slowing me down | how heavy is my gear | could I lug the statue as well"
trading_card_deck_helper:
  oracle:
    aliases: "card text | lookup"
    description: "the official wording of a card"
    messages: "what does Ashen Herald do | read me the exact wording on that dragon | I forget what Tidal Ward says"
  rulings:
    aliases: "judge | interaction"
    description: "how cards work together under the rules"
    messages: "if both trigger at once which resolves first | can I counter a copy | does the shield stop poison too"
  legality:
    aliases: "banned | format_check"
    description: "whether a card may be played in a format"
    messages: "can I run this in standard | has Herald rotated out | is my list allowed at friday's tournament"
  curve:
    aliases: "cost spread | mana_curve"
    description: "the spread of card costs in a deck"
    messages: "am I too top heavy | how many two drops have I got | graph my cards by cost"
  decklist:
    aliases: "show deck | my_list"
    description: "display the cards in a deck"
    messages: "what's in my goblin build | print all sixty | show the blue one I made"
  swap:
    aliases: "replace card | edit_deck"
    description: "exchange cards in a deck"
    messages: "two Wards out, two Heralds in | use the wolf instead of the bear | replace a forest with an island"
  goldfish:
    aliases: "sample hand | playtest"
    description: "try a deck without an opponent"
    messages: "deal me seven | let me play a few turns solo | shuffle up and show an opener"
  life:
    aliases: "totals | life_count"
    description: "see the players' life totals"
    messages: "what am I on | how low is Sam | read out where we all stand"
  lose_life:
    aliases: "take hit | subtract"
    description: "reduce a player's total"
    messages: "Sam takes four | minus three for me | ping everyone for one"
boardgame_night_scorer:
  score:
    aliases: "standings | totals"
    description: "see the points in the current game"
    messages: "who's ahead | how far behind is gran | what are we all on"
  add_points:
    aliases: "plus | record_round"
    description: "credit points to a player"
    messages: "twelve for Ada | I got 31 that round | give blue five for the bridge"
  undo:
    aliases: "oops | take_back"
    description: "reverse the last entry"
    messages: "wait that was wrong | scratch what I just said | take that last one back"
  first_player:
    aliases: "who starts | random starter"
    description: "choose who begins"
    messages: "pick one of us to begin | who kicks off | decide who leads"
  teams:
    aliases: "sides | pair_up"
    description: "divide players into groups"
    messages: "split the six of us in two | pair everybody off at random | make fair sides"
  setup:
    aliases: "layout | how_to_start"
    description: "how to lay a game out"
    messages: "how many cards do we each get dealt | where do the tiles go at the beginning | just opened the box, what goes where"
  tiebreak:
    aliases: "draw rule | level_scores"
    description: "who wins when scores are equal"
    messages: "we both finished on 54, now what | does leftover money settle a draw | dead heat, who takes it"
  rematch:
    aliases: "again | new_game"
    description: "start over with the same players"
    messages: "one more, same people | wipe the board and let's go again | I demand revenge"
  hall_of_fame:
    aliases: "all time | records"
    description: "results across all past games"
    messages: "who's won most over the years | highest anyone's ever got | my lifetime record against Ada"
gm_random_generators:
  npc:
    aliases: "stranger | make_character"
    description: "invent a minor character"
    messages: "they want to talk to the blacksmith and I've got nothing | quick, a shifty ferryman | who's behind the bar"
  loot:
    aliases: "treasure | hoard"
    description: "generate things to find"
    messages: "what's in the chest | they're going through the dead captain's pockets | something shiny for a level 3 party"
  encounter:
    aliases: "ambush | wandering_monster"
    description: "generate a fight"
    messages: "something should jump them in the swamp | give me monsters for four beginners | what attacks in the night"
  cr:
    aliases: "difficulty | is_it_deadly"
    description: "judge how dangerous a fight is"
    messages: "will three trolls wipe the party | is a lich too much at level 8 | would six wolves be a pushover"
  hook:
    aliases: "quest seed | plot_idea"
    description: "a reason to go adventuring"
    messages: "why would they head to the mines | I need a job for the notice board | give me a premise for tonight"
  trap:
    aliases: "hazard | snare"
    description: "invent a hidden danger"
    messages: "rig this corridor with something nasty | a pressure plate surprise please | what goes off when they touch the idol"
  recap:
    aliases: "previously | last_session"
    description: "read back what happened before"
    messages: "where did we leave off | what did they promise the duke | it's been a month, fill us in"
  log:
    aliases: "note | record_event"
    description: "write down something that happened"
    messages: "jot down that they burned the mill | for the record Pip owes the witch a favour | remember the duke is dead now"
  whisper:
    aliases: "secret | dm_player"
    description: "tell one player something privately"
    messages: "tell only Sela that he's lying | the rogue alone notices the key | slip Tom a note the others can't see"
chem_bench_reference:
  mw:
    aliases: "molar mass | formula_weight"
    description: "the mass of one mole of a compound"
    messages: "grams per mole for glucose | how heavy is a mole of NaCl | molecular weight of toluene"
  bp:
    aliases: "boils at | boiling_point"
    description: "the temperature at which a liquid boils"
    messages: "when does acetone turn to vapour | what temperature will ethanol distil at | how hot to reflux THF"
  mp:
    aliases: "melts at | melting_point"
    description: "the temperature at which a solid melts"
    messages: "when does gallium go liquid | my benzoic acid melted at 119, what's the book value | at what heat does tin stop being solid"
  pka:
    aliases: "acidity | dissociation"
    description: "the strength of an acid"
    messages: "how acidic is phenol | is formic stronger than acetic | at what pH is it half deprotonated"
  solubility:
    aliases: "dissolves in | solvent_choice"
    description: "how well a substance dissolves"
    messages: "will naphthalene go into water | how much borax can a litre hold | what dissolves iodine"
  sds:
    aliases: "hazards | safety sheet"
    description: "the dangers of handling a chemical"
    messages: "do I need a fume hood for chloroform | is hexane bad to breathe | what gloves for nitric"
  disposal:
    aliases: "waste | get_rid"
    description: "how to discard a chemical properly"
    messages: "can copper sulfate go down the sink | which drum does used DCM belong in | finished with the silver nitrate, where does it go"
  cas:
    aliases: "registry number | cas_rn"
    description: "a substance's registry identifier"
    messages: "the order form wants that hyphenated number for urea | registry id of xylene | cas for glycerol"
  structure:
    aliases: "draw | skeletal"
    description: "show how a molecule's atoms are joined"
    messages: "what does caffeine look like | sketch aspirin for me | show the rings and bonds in indole"
genomics_lookup_bot:
  blast:
    aliases: "similarity search | match_sequence"
    description: "find known sequences resembling one"
    messages: "what does this read match | no idea which organism this fragment is from | closest database hits for my contig"
  revcomp:
    aliases: "other strand | reverse_complement"
    description: "give the opposite DNA strand"
    messages: "opposite strand of ATGGCC | flip this to antisense | what pairs with it, written five to three"
  translate:
    aliases: "to protein | codons"
    description: "turn a coding sequence into amino acids"
    messages: "what peptide does this encode | amino acids for frame two | what does AUG GCU UAA make"
  locus:
    aliases: "coordinates | gene_position"
    description: "where a gene lies in the genome"
    messages: "which chromosome is TP53 on | start and end of BRCA2 | where does sonic hedgehog sit"
  expression:
    aliases: "tissues | where_active"
    description: "where and how strongly a gene is switched on"
    messages: "is it turned on in liver | which tissues make the most ACE2 | transcript levels in the embryo"
  orthologs:
    aliases: "homologs | other species"
    description: "the equivalent gene in other organisms"
    messages: "what's the mouse version of FOXP2 | do flies have this gene | zebrafish counterpart please"
  primers:
    aliases: "design oligos | pcr_pair"
    description: "design oligos to amplify a region"
    messages: "I need to amplify exon 4 | forward and reverse for a 300 base product | pick me a pcr pair"
  tm:
    aliases: "melting temp | anneal"
    description: "the temperature at which an oligo separates"
    messages: "how hot should I anneal these | when does this 20-mer come off its template | melting temperature of my forward oligo"
  fasta:
    aliases: "fetch sequence | get_seq"
    description: "retrieve a sequence"
    messages: "give me the bases for human insulin | download NM_000546 | I need the raw letters of that gene"
physics_handbook_commands:
  const:
    aliases: "constant | fundamental_value"
    description: "the value of a fundamental constant"
    messages: "what's big G | planck to six figures | charge on an electron"
  formula:
    aliases: "equation | law"
    description: "state the equation for something"
    messages: "how is a pendulum's period related to its length | write down coulomb's law | expression for drag"
  derive:
    aliases: "proof | show steps"
    description: "show how an equation is obtained"
    messages: "where does the half in kinetic energy come from | get me from maxwell to the wave equation | prove that from first principles"
  units:
    aliases: "si | measured_in"
    description: "what a quantity is measured in"
    messages: "what is magnetic flux measured in | a pascal in kilograms metres and seconds | is torque joules or newton metres"
  symbol:
    aliases: "notation | which letter"
    description: "what a letter or sign stands for"
    messages: "what's the h with a line through it | upside down triangle means what | what does rho stand for here"
  halflife:
    aliases: "decay time | isotope_lifetime"
    description: "how fast an isotope decays"
    messages: "how long does carbon 14 last | does tritium fade quickly | years for caesium 137 to drop by fifty percent"
  decay_chain:
    aliases: "daughters | decay products"
    description: "what an isotope turns into"
    messages: "what does radon become | steps from uranium down to lead | what's left after potassium 40 breaks down"
  density:
    aliases: "mass per volume | how_dense"
    description: "a material's mass per unit volume"
    messages: "how heavy is a cubic metre of granite | would steel float on mercury | grams per cc for titanium"
  spectrum:
    aliases: "emission lines | wavelengths"
    description: "the light an element gives off"
    messages: "where are the sodium D lines | which colours does neon emit | h alpha in nanometres"
observatory_ephemeris_bot:
  rise:
    aliases: "comes up | rise_time"
    description: "when an object appears above the horizon"
    messages: "when does jupiter come up | how late before orion clears the horizon | earliest I can catch saturn"
  transit:
    aliases: "culmination | highest"
    description: "when an object is highest in the sky"
    messages: "when does mars cross the meridian | what hour is M13 at its highest | when's vega most nearly overhead"
  mag:
    aliases: "brightness | magnitude"
    description: "how bright an object is"
    messages: "is uranus too faint for the naked eye | how bright is the comet now | does sirius outshine mars"
  radec:
    aliases: "coords | sky_position"
    description: "an object's celestial coordinates"
    messages: "right ascension and declination of the crab | numbers for my setting circles for M57 | J2000 position of algol"
  slew:
    aliases: "goto | point_scope"
    description: "aim the telescope"
    messages: "swing over to andromeda | put the pleiades in the eyepiece | aim at that double star"
  park:
    aliases: "stow | home_mount"
    description: "return the telescope to its rest position"
    messages: "that's it for tonight, put the scope away | send the mount home | stow it so I can shut the roof"
  phase:
    aliases: "moon | illumination"
    description: "how much of the moon is lit"
    messages: "is it full tonight | waxing or waning | how thin will the crescent be on friday"
  bortle:
    aliases: "light pollution | sky_darkness"
    description: "how dark a site is"
    messages: "how bad is the city glow here | is the moor dark enough for the milky way | rate my backyard sky"
  iss:
    aliases: "station pass | flyover"
    description: "when the space station goes over"
    messages: "when can we wave at the astronauts | next space station pass | is the station crossing over us this week"
rock_and_mineral_reference:
  mohs:
    aliases: "hardness | scratch_scale"
    description: "how hard a mineral is"
    messages: "will quartz scratch glass | is fluorite softer than a knife | how hard is topaz"
  streak:
    aliases: "powder colour | plate_test"
    description: "the colour of a mineral's powder"
    messages: "what mark does hematite leave on porcelain | colour of pyrite when powdered | should galena rub off grey on the tile"
  cleavage:
    aliases: "fracture | how it breaks"
    description: "the way a mineral splits"
    messages: "does calcite break into rhombs | which planes does feldspar split along | will mica peel in sheets"
  id:
    aliases: "identify | what_is_this"
    description: "name a specimen from its description"
    messages: "found a heavy brassy cube, what is it | green, waxy and soft, any guesses | black glassy lump from the beach"
  composition:
    aliases: "formula | made_of"
    description: "the chemistry of a mineral"
    messages: "what's ruby made of | is there copper in malachite | which elements are in beryl"
  localities:
    aliases: "where found | occurrences"
    description: "places a mineral occurs"
    messages: "where could I dig up garnets | any amethyst in cornwall | which countries have opal"
  formation:
    aliases: "origin | how_formed"
    description: "the process that makes a rock"
    messages: "how do geodes come about | what turns limestone into marble | why does basalt end up in columns"
  age:
    aliases: "how old | period"
    description: "when a rock was laid down"
    messages: "is the chalk jurassic or cretaceous | how many million years for these slates | how old is lewisian gneiss"
  uv:
    aliases: "fluorescence | glow"
    description: "how a mineral looks under ultraviolet"
    messages: "does sodalite glow | what lights up under a blacklight | colour of willemite with a shortwave lamp"
community_server_levels:
  rank:
    aliases: "level | my_xp"
    description: "the user's own activity standing"
    messages: "what level am I | how close am I to the next tier | show my card"
  leaderboard:
    aliases: "top | most active"
    description: "the most active members"
    messages: "who talks the most here | top ten this month | who's number one"
  roles:
    aliases: "available tags | list_roles"
    description: "see the roles on offer"
    messages: "which tags can I pick from | are there colours to choose | what roles exist"
  iam:
    aliases: "give role | self_assign"
    description: "take a role for yourself"
    messages: "tag me as an artist | I'd like the purple one | add she/her to me"
  iamnot:
    aliases: "remove role | unassign"
    description: "give up one of your roles"
    messages: "take the artist tag off me | I don't want to be in night owls anymore | lose my purple"
  nick:
    aliases: "rename me | display_name"
    description: "change the name the user appears under"
    messages: "I want to show up as Fern here | drop the numbers from my handle | change my name on this server"
  warn:
    aliases: "strike | caution_member"
    description: "give a member an official caution"
    messages: "give zed a strike for spamming | put that insult on his record | officially tell her off"
  warnings:
    aliases: "infractions | record"
    description: "see a member's past cautions"
    messages: "has zed been in trouble before | how many strikes is she on | pull up his rap sheet"
  appeal:
    aliases: "contest | dispute_strike"
    description: "challenge a punishment"
    messages: "that strike was unfair | I did nothing wrong, have another mod look | please reconsider my mute"
whiteboard_workshop_bot:
  sticky:
    aliases: "post-it | add_note"
    description: "put a note on the board"
    messages: "yellow square saying onboarding is slow | put up my idea about shorter forms | add one that reads too many meetings"
  cluster:
    aliases: "affinity | group_by_theme"
    description: "gather similar notes together"
    messages: "sort this mess into themes | put alike ideas near each other | make piles of the related ones"
  connector:
    aliases: "arrow | link_shapes"
    description: "draw a line between two things"
    messages: "arrow from login to dashboard | join these two boxes | show that this leads to that"
  summon:
    aliases: "bring everyone | gather"
    description: "pull everybody's view to yours"
    messages: "get them all looking at my corner | people have wandered off, drag them here | everyone should see what I see"
  follow:
    aliases: "watch | track_cursor"
    description: "make your view track someone else's"
    messages: "show me whatever Ines is looking at | keep my screen with the presenter | tag along behind Raj's cursor"
  templates:
    aliases: "layouts | gallery"
    description: "browse ready-made boards"
    messages: "what ready made layouts are there | got anything for a retro | let me browse the starters"
  save_as_template:
    aliases: "make reusable | store layout"
    description: "keep this board as a starting point"
    messages: "I'll want this same layout next time | let other teams start from this one | turn it into a reusable blank"
  hide_notes:
    aliases: "private mode | conceal"
    description: "keep contributions unseen for now"
    messages: "no peeking while people write | blur everyone's answers for now | keep the cards face down"
  reveal:
    aliases: "unhide | show_all"
    description: "make concealed contributions visible"
    messages: "ok let's see what everybody wrote | turn the cards over | lift the blur"
slide_deck_designer:
  theme:
    aliases: "restyle | change_look"
    description: "change the look of the whole deck"
    messages: "make it all dark and minimal | put everything in company colours | the whole thing looks dated, new look please"
  transition:
    aliases: "slide effect | between_slides"
    description: "set how one slide gives way to the next"
    messages: "dissolve from each page into the next | no more swooshing between screens | push left going from four to five"
  animate:
    aliases: "build | entrance_effect"
    description: "make items on a slide move or appear"
    messages: "bullets should come in one at a time | have the logo fly in | let the bars grow when I click"
  notes:
    aliases: "script | show_notes"
    description: "read the speaker's notes"
    messages: "what was I going to say here | show my talking points for six | read me my script"
  edit_notes:
    aliases: "add cue | write_script"
    description: "change the speaker's notes"
    messages: "add a private cue to pause here | put the Denmark story in my talking points | cut the joke from my script"
  reorder:
    aliases: "move slide | shuffle"
    description: "change the sequence of slides"
    messages: "pricing should come before the team | swap three and seven | shift the quote to the end"
  chart:
    aliases: "graph | plot"
    description: "insert a graph"
    messages: "turn these figures into bars | a pie of market share here | plot growth as a line"
  crop:
    aliases: "trim image | reframe"
    description: "cut away part of a picture"
    messages: "just her face from that photo | chop off the empty sky | cut the picture down to a square"
  present:
    aliases: "slideshow | go_fullscreen"
    description: "start showing the deck"
    messages: "they're all seated, let's go | full screen from the beginning | start the show"
cad_modelling_commands:
  extrude:
    aliases: "pull | pad"
    description: "give a flat sketch depth"
    messages: "pull this outline up 20 mil | turn the rectangle into a block | give the sketch some height"
  revolve:
    aliases: "lathe | spin_profile"
    description: "make a solid by turning a profile about an axis"
    messages: "spin this profile into a vase | sweep it 360 around the centreline | make it like it was turned on a lathe"
  fillet:
    aliases: "round | radius_edge"
    description: "round off an edge"
    messages: "soften those corners with a curve | three mil radius along the top | round over the rim"
  chamfer:
    aliases: "bevel | angle_edge"
    description: "cut an edge at a flat angle"
    messages: "take the edge off at 45 degrees | flat bevel round the hole | angled lead-in on the pin"
  shell:
    aliases: "hollow | thin_wall"
    description: "hollow out a solid"
    messages: "scoop out the inside leaving two mil walls | it shouldn't be solid all through | make the block an open box"
  mirror:
    aliases: "reflect | symmetric copy"
    description: "copy geometry across a plane"
    messages: "same bracket on the other side | I need a left handed version | reflect it about the middle"
  measure:
    aliases: "distance | how_far"
    description: "read a size from the model"
    messages: "how far apart are the holes | what's that wall's thickness | angle between these faces"
  set_dimension:
    aliases: "resize | change_length"
    description: "change a size in the model"
    messages: "make the holes 40 apart | that wall should be 3 thick | stretch the base to 120"
  clash:
    aliases: "interference | collision_check"
    description: "find parts that overlap"
    messages: "does the lid hit the hinge | are any parts poking through each other | will the gear foul the housing"
trail_activity_recorder:
  record:
    aliases: "start track | begin"
    description: "begin logging a walk"
    messages: "we're setting off now | boots on, start tracking | log this walk from here"
  pause:
    aliases: "rest stop | hold_track"
    description: "suspend logging for a while"
    messages: "stopping for a breather, don't count this | hold it while we swim | freeze the clock for a bit"
  finish:
    aliases: "end track | save_walk"
    description: "end and save the walk"
    messages: "we're back at the trailhead, all done | that's the day over, save it | wrap this one up"
  pace:
    aliases: "speed | how_fast"
    description: "how quickly the user is walking"
    messages: "how fast are we moving | minutes per kilometre right now | have I slowed down"
  eta:
    aliases: "arrival | time_to_go"
    description: "when the walker will get there"
    messages: "will we be down before dark | how much longer to the lake | what time do we reach the hut"
  conditions:
    aliases: "trail state | recent_reports"
    description: "asking what state a path is in"
    messages: "is the gorge path muddy | has anyone said if the footbridge is open | still ice on the north side?"
  report_hazard:
    aliases: "flag problem | warn others"
    description: "tell others about a problem on the path"
    messages: "big tree down across the track here | the stile has collapsed, let people know | landslip just past the falls"
  beacon:
    aliases: "share location | live_track"
    description: "let someone follow your position"
    messages: "let my sister see where I am | I'm going solo so keep Dad posted on my position | share my dot with the group"
  beacon_off:
    aliases: "stop sharing | go_private"
    description: "stop others following your position"
    messages: "I'm home safe, she needn't see me anymore | hide my dot | quit broadcasting where I am"
team_wiki_commands:
  define:
    aliases: "glossary | wtf"
    description: "explain an in-house term"
    messages: "what does QBR stand for | everyone keeps saying bluebird, what is it | meaning of tier zero here"
  learn:
    aliases: "teach | add_term"
    description: "store a new term and its meaning"
    messages: "FYI bluebird means the billing rewrite | remember that PDR is product design review | new glossary entry: moat, our retention project"
  forget:
    aliases: "unlearn | remove_term"
    description: "delete a stored term"
    messages: "we don't say moat anymore, drop it | erase your entry for PDR | take bluebird out of the glossary"
  expert:
    aliases: "who knows | find_person"
    description: "find a colleague who knows a subject"
    messages: "who should I ask about kafka | anybody here good with contracts | I need someone who understands the old importer"
  history:
    aliases: "revisions | edits"
    description: "past changes to a page"
    messages: "who altered the style guide | what did this say last month | list the edits"
  watch:
    aliases: "follow page | notify_me"
    description: "be told when a page changes"
    messages: "ping me if the roadmap gets edited | keep me posted on this doc | I want to know whenever it changes"
  unwatch:
    aliases: "unfollow | stop_notifying"
    description: "stop being told about a page"
    messages: "I no longer care about edits to the roadmap | enough pings about this doc | stop telling me when it changes"
  archive:
    aliases: "retire page | shelve"
    description: "put an outdated page away"
    messages: "that project's dead, shelve its docs | tuck the 2019 plan out of sight | mothball this page"
  toc:
    aliases: "outline | contents"
    description: "the sections of a page"
    messages: "what sections does the handbook have | just the headings please | how is this doc laid out"
affiliate_program_desk:
  reflink:
    aliases: "my link | referral_url"
    description: "the partner's personal tracking address"
    messages: "what url do I give my readers | I've lost the address that credits me | my code for the tent page"
  earnings:
    aliases: "commission so far | income"
    description: "what the partner has made"
    messages: "how much have I made this month | did my video bring in anything | total I'm owed"
  rate:
    aliases: "cut | commission_percent"
    description: "the share paid on each sale"
    messages: "what's my cut | do I get ten percent on everything | how much of each sale comes to me"
  payout:
    aliases: "cash out | withdraw"
    description: "ask to be paid"
    messages: "send me what I've earned | I'd like my money now | cash me out"
  payout_status:
    aliases: "where is my money | withdrawal_progress"
    description: "progress of a requested payment"
    messages: "I cashed out monday and nothing's come | has my money been sent | is that withdrawal still pending"
  threshold:
    aliases: "minimum | min_payout"
    description: "the least that can be paid out"
    messages: "how much must build up before I can collect | is twelve dollars enough to withdraw | smallest amount you'll send"
  cookie_window:
    aliases: "attribution period | how_long"
    description: "how long after a click a sale still counts"
    messages: "if they buy three weeks later do I get credit | how many days does a click last | when does a referral expire"
  creatives:
    aliases: "banners | assets"
    description: "promotional artwork for partners"
    messages: "got any images for my sidebar | I need your logo and some product shots | ready made graphics please"
  disclosure:
    aliases: "ad label | sponsored_notice"
    description: "how to declare the paid relationship"
    messages: "must I tell followers I get paid | is #ad enough | wording to say these are paid links"

# Model-written value lists for common kinds of entity. Values are separated by "|".
person: "Amara Okafor | Liam Gallagher-Reid | Priya Raghunathan | Chen Weiming | Sofía Hernández | Mohammed Al-Farsi |
  Ingrid Solberg | Kwame Boateng | Yuki Tanabe | Olga Petrenko | Declan O'Rourke | Fatima Zahra Bennani | Nguyen Thi
  Lan | Mateo Quispe | Hannah Goldberg | Tariq Mahmood | Siobhán Ní Bhriain | Park Ji-won | Giulia Esposito | Thabo
  Mokoena | Jean-Luc Moreau | Aisha Abdi | Piotr Kowalczyk | Leilani Kahale | Rajesh Kumar | Emily Watts | Dimitris
  Papadakis | Zeynep Yılmaz | João da Silva | Anneke van der Meer | Marcus Bell | Noor Haddad | Sven Lindqvist |
  Chiamaka Eze | Hiroshi Kondo | Maria del Carmen Ruiz | Arash Tehrani | Tamika Jefferson | Bogdan Ionescu | Mele
  Tuipulotu | Sarah Miller | Gurpreet Singh Gill | Katalin Szabó | Wanjiru Kamau | Tom Baker | Dewi Lestari | Andrés
  Castaño | Freya MacLeod | Omar El-Sayed | Li Na Zhou | Jürgen Hoffmann | Ayesha Siddiqui | Connor Walsh | Tigist
  Alemu | Aino Korhonen | Somchai Rattanakul | Grace Mwangi | Luca De Santis | Nino Beridze | Robert J. Fletcher |
  Maribel Santos | Ibrahima Diallo | Eva Nováková | Aarav Mehta | Chloé Dubois | Hemi Parata | Svetlana Morozova |
  DeShawn Carter | Aram Petrosyan | Mei Ling Tan | Oluwaseun Adeyemi | Rachel Cohen | Nurlan Akhmetov | Camila Rojas |
  Rhys Llewellyn | Farzana Rahman | Mikkel Sørensen | Lindiwe Dlamini | Kim Min-jae | Paul Young | Ana Paula Ferreira
  | Yusuf Demir | Brittany Hayes | Tenzin Dolma | Marko Jovanović | Layla Khoury | Ethan Brooks | Kavitha Subramaniam
  | Iker Etxeberria | Abena Owusu | Jón Einarsson | Rosa Mamani | Ahmad bin Ismail | Megan Price | Tomas Kazlauskas |
  Sakura Ishikawa | Jamal Washington | Elodie Saint-Pierre | Nuwan Perera | Dilnoza Karimova | William Hart Jr. | Inês
  Carvalho | Tendai Moyo | Hye-jin Choi | Viktor Horvat | Shirin Daneshvar | Jack Turner | Lakshmi Nair | Álvaro Núñez
  | Mariam Traoré | Pieter de Vries | Winona Begay | Tran Van Minh | Karen Lee | Eitan Mizrahi | Bianca Popescu |
  Sipho Ndlovu | Mary Beth Collins | Batbayar Ganbold | Salma Mansour | George Whitfield | Anjali Deshpande | Lars
  Nygaard | Ximena Paredes | Chinedu Nwosu | Agnieszka Zielińska | Kenji Morita | Holly Wood-Evans | Rashid Noorzai |
  Valentina Greco | Budi Santoso | Niamh Doherty | Carlos Mendoza | Hodan Warsame | Stefan Müller | Zhang Xiaoyu |
  Jasmine Reed | Arben Hoxha | Sunita Gurung | Pierre Tremblay | Lucy Chapman | Kofi Asante | Daria Volkova | Miguel
  Ángel Torres | Sana Qureshi | Henrik Dahl | Folasade Ogunleye | Ben Stone | Sokha Chea | Marta Puig | Khalid Al
  Mutairi | Courtney Banks | Ilya Sokolov | Nirmala Devi | Sione Fifita | Annika Tamm | Rafael Pinto | Joy Achieng |
  Alistair McAllister | Elif Kaya | David Nguyen | Esperanza Villanueva | Moussa Keita | Charlotte Webb | Vikram
  Chatterjee | Liga Ozola | Darnell Hughes | Thandar Aung | Matthias von Arx | Rania Saleh | Owen Pritchard | Wong Ka
  Ming | Isabela Moura | Yonas Tesfaye | Amy Jo Sutton | Radoslav Dimitrov | Harleen Kaur | Felipe Araya | Miriam Katz
  | Jean-Baptiste Habimana | Oliver Grant | Nadia Boumediene | Takumi Endo | Paloma Ortiz | Emeka Obi | Sinead Kelly |
  Aziz Rakhimov | Victoria St. John | Suresh Pillai | Lotte Janssens | Tyler Novak | Nur Aisyah Hamid | Gabriele
  D'Angelo | Precious Banda | Will Marsh | Oksana Shevchuk | Jerome Dela Cruz | Eleni Georgiou | A. K. Banerjee | Sam
  Rivers"
first_name: "Aaliyah | Aarav | Abdul | Abigail | Ada | Adrian | Ahmed | Aiko | Alejandro | Alex | Alice | Amina |
  Ananya | Anders | Andrea | Anne-Marie | Arjun | Astrid | Ayumi | Beatriz | Ben | Bilal | Bill | Björn | Bongani |
  Brian | Callum | Carmen | Catherine | Chidi | Chloe | Chris | Ciara | Dan | Daniela | Darius | Dawn | Deepak | Diego
  | Dmitri | Ebony | Eduardo | Elena | Eli | Emma | Emre | Enzo | Esther | Ewa | Faith | Farah | Femi | Finn |
  Francesca | François | Gabriel | Gareth | Gita | Grace | Greta | Hamza | Hana | Harry | Hassan | Helen | Hugo | Ian
  | Ifeoma | Imani | Imran | Inés | Isaac | Isla | Ivan | Jack | Jamal | Javier | Jen | Ji-ho | Joanna | José | Juan
  Pablo | Jun | Kai | Kamala | Karim | Kate | Keisha | Kenji | Kofi | Lars | Laura | Leila | Leo | Linh | Lucía | Luis
  | Magnus | Malik | Marek | Maria | Mark | Mary Jane | Maya | Mehdi | Mei | Mike | Mina | Moana | Nadia | Naomi |
  Neha | Nia | Nikos | Noah | Nora | Olga | Olivia | Omar | Oscar | Pablo | Pat | Pedro | Pooja | Quentin | Rahul |
  Ravi | Rosa | Ruth | Ryan | Sanjay | Saoirse | Sean | Seo-yeon | Shira | Sophie | Steve | Tariq | Thandi | Tom | Uma
  | Valeria | Vera | Wei | Xavier | Yara | Yosef | Zainab | Zoë | Zoltán"
city: "London | Paris | Tokyo | New York City | Los Angeles | Chicago | Toronto | Sydney | Mumbai | Lagos | Cairo |
  Berlin | Madrid | Rome | Istanbul | Seoul | Shanghai | Bangkok | Nairobi | Dubai | São Paulo | Mexico City | Buenos
  Aires | Jakarta | Manila | Lima | Bogotá | Karachi | Dhaka | Amsterdam | Sioux Falls | Coeur d'Alene | Truth or
  Consequences | Bowling Green | Eau Claire | Fond du Lac | Broken Arrow | Walla Walla | Cedar Rapids | Baton Rouge |
  Ann Arbor | Santa Fe | El Paso | St. Cloud | Fort Wayne | Lake Charles | Mount Vernon | Pine Bluff | Grand Forks |
  Terre Haute | Winston-Salem | San Luis Obispo | Half Moon Bay | King of Prussia | Sleepy Eye | Red Wing | Port
  Townsend | Bar Harbor | Hot Springs | Council Bluffs | Paducah | Kalamazoo | Yuma | Bend | Mobile | Normal | Tupelo
  | Laramie | Ketchikan | Hilo | Schenectady | Woonsocket | Bozeman | Elko | Valdosta | Chillicothe | Nacogdoches |
  Brattleboro | Ogallala | Moab | East Lansing | North Platte | West Des Moines | New Braunfels | Rancho Cucamonga |
  Myrtle Beach | Oak Ridge | Glens Falls | Apple Valley | Salt Lake City | Moose Jaw | Medicine Hat | Thunder Bay |
  Trois-Rivières | Sault Ste. Marie | Prince George | Yellowknife | Corner Brook | Kamloops | Niagara-on-the-Lake |
  San Miguel de Allende | Playa del Carmen | Oaxaca | Ciudad Juárez | Puerto Vallarta | Quetzaltenango | San Pedro
  Sula | La Ceiba | Montego Bay | Port of Spain | Santiago de Cuba | Punta Arenas | Viña del Mar | Mar del Plata |
  Bariloche | Belo Horizonte | Foz do Iguaçu | Ouro Preto | Cochabamba | Arequipa | Stoke-on-Trent | Bury St Edmunds |
  Milton Keynes | Leighton Buzzard | Hebden Bridge | Newcastle upon Tyne | Weston-super-Mare | King's Lynn | Chipping
  Norton | Market Harborough | Reading | Bath | Ludlow | Whitby | Penzance | Aberystwyth | Merthyr Tydfil | Fort
  William | Oban | East Kilbride | Enniskillen | Dún Laoghaire | Carrick-on-Shannon | Tralee | Sligo | Royal Tunbridge
  Wells | Barrow-in-Furness | Great Yarmouth | Ely | St Ives | Aix-en-Provence | Clermont-Ferrand | La Rochelle |
  Saint-Malo | Le Havre | Annecy | Nice | Bad Homburg | Frankfurt am Main | Garmisch-Partenkirchen | Lübeck |
  Göttingen | Zell am See | Graz | La Chaux-de-Fonds | St. Gallen | Den Bosch | The Hague | Bergen op Zoom | Mechelen
  | Jerez de la Frontera | San Sebastián | A Coruña | Alcalá de Henares | Vila Nova de Gaia | Évora | Reggio Emilia |
  La Spezia | San Gimignano | Lecce | Tromsø | Mo i Rana | Umeå | Västerås | Aarhus | Rovaniemi | Akureyri | Tartu |
  Daugavpils | Klaipėda | Zielona Góra | Łódź | Český Krumlov | Karlovy Vary | Banská Bystrica | Pécs | Cluj-Napoca |
  Târgu Mureș | Veliko Tarnovo | Novi Sad | Banja Luka | Split | Ohrid | Thessaloniki | Ivano-Frankivsk | Nizhny
  Novgorod | Rostov-on-Don | Batumi | Gyumri | Eskişehir | Dar es Salaam | Addis Ababa | Bahir Dar | Port Harcourt |
  Benin City | Abeokuta | Cape Coast | Kumasi | Bobo-Dioulasso | Thiès | Essaouira | Sidi Bel Abbès | Sfax | Sharm El
  Sheikh | Kisumu | Fort Portal | Arusha | Bulawayo | Walvis Bay | Francistown | East London | Stellenbosch |
  Pointe-Noire | Antsirabe | Ras Al Khaimah | Al Ain | Salalah | Beer Sheva | Aqaba | Bandar Abbas | Navi Mumbai |
  Thiruvananthapuram | Port Blair | Hubli | Jodhpur | Siliguri | Greater Noida | Dera Ghazi Khan | Cox's Bazar |
  Nuwara Eliya | Pokhara | Samarkand | Almaty | Ulaanbaatar | Xi'an | Guilin | Kaohsiung | Kanazawa | Hakodate |
  Gyeongju | Chiang Rai | Hua Hin | Luang Prabang | Siem Reap | Ho Chi Minh City | Da Nang | Kota Kinabalu | Johor
  Bahru | Banda Aceh | Cagayan de Oro | Wagga Wagga | Alice Springs | Coffs Harbour | Mount Gambier | Port Macquarie |
  Toowoomba | Broome | Ballarat | Hervey Bay | Launceston | Palmerston North | Lower Hutt | Rotorua | Invercargill |
  New Plymouth | Nadi | Port Moresby | Apia | NYC | LA | Vegas | Philly | San Francisco | Washington DC | Boston |
  Seattle | Manchester | Lisbon | Vienna | Kuala Lumpur"
country: "Afghanistan | Albania | Algeria | Andorra | Angola | Antigua and Barbuda | Argentina | Armenia | Australia |
  Austria | Azerbaijan | Bahamas | Bahrain | Bangladesh | Barbados | Belarus | Belgium | Belize | Benin | Bhutan |
  Bolivia | Bosnia and Herzegovina | Botswana | Brazil | Brunei | Bulgaria | Burkina Faso | Cambodia | Cameroon |
  Canada | Cape Verde | Central African Republic | Chad | Chile | China | Colombia | Costa Rica | Côte d'Ivoire |
  Croatia | Cuba | Cyprus | Czech Republic | Democratic Republic of the Congo | Denmark | Dominican Republic | East
  Timor | Ecuador | Egypt | El Salvador | England | Eritrea | Estonia | Eswatini | Ethiopia | Fiji | Finland | France
  | Gabon | Gambia | Georgia | Germany | Ghana | Greece | Guatemala | Guinea-Bissau | Guyana | Haiti | Honduras |
  Hungary | Iceland | India | Indonesia | Iran | Iraq | Ireland | Israel | Italy | Jamaica | Japan | Jordan |
  Kazakhstan | Kenya | Kuwait | Kyrgyzstan | Laos | Latvia | Lebanon | Liberia | Libya | Lithuania | Luxembourg |
  Madagascar | Malawi | Malaysia | Maldives | Mali | Malta | Mauritius | Mexico | Moldova | Mongolia | Montenegro |
  Morocco | Mozambique | Myanmar | Namibia | Nepal | Netherlands | New Zealand | Nicaragua | Nigeria | North Macedonia
  | Norway | Oman | Pakistan | Panama | Papua New Guinea | Paraguay | Peru | Philippines | Poland | Portugal | Qatar |
  Romania | Russia | Rwanda | Saint Lucia | Samoa | Saudi Arabia | Scotland | Senegal | Serbia | Sierra Leone |
  Singapore | Slovakia | Slovenia | Solomon Islands | Somalia | South Africa | South Korea | Spain | Sri Lanka | Sudan
  | Sweden | Switzerland | Taiwan | Tanzania | Thailand | Trinidad and Tobago | Tunisia | Turkey | Uganda | Ukraine |
  United Arab Emirates | United Kingdom | United States | Uruguay | Uzbekistan | Venezuela | Vietnam | Wales | Yemen |
  Zambia | Zimbabwe | USA | UK | UAE | U.S. | Holland | Ivory Coast"
region: "Alabama | Alaska | Arizona | California | Colorado | Connecticut | Delaware | Florida | Hawaii | Idaho |
  Illinois | Iowa | Kentucky | Louisiana | Maine | Massachusetts | Michigan | Minnesota | Montana | Nebraska | Nevada
  | New Hampshire | New Jersey | New Mexico | North Carolina | North Dakota | Ohio | Oregon | Pennsylvania | Rhode
  Island | South Carolina | Tennessee | Texas | Utah | Vermont | West Virginia | Wisconsin | Wyoming | CA | TX | NY |
  FL | WA | IL | PA | NJ | NC | GA | AZ | CO | MA | MN | TN | VA | WI | NV | NM | KY | MD | SD | Calif. | Mass. | Fla.
  | Orange County | Cook County | Miami-Dade County | Maricopa County | Prince George's County | Ontario | Quebec |
  British Columbia | Alberta | Manitoba | Saskatchewan | Nova Scotia | New Brunswick | Newfoundland and Labrador |
  Prince Edward Island | Yukon | BC | QC | AB | PEI | New South Wales | Queensland | Victoria | Tasmania | Western
  Australia | Northern Territory | NSW | QLD | VIC | ACT | Otago | Bay of Plenty | Hawke's Bay | Kent | Devon |
  Cornwall | North Yorkshire | East Sussex | Cumbria | Tyne and Wear | West Midlands | Hertfordshire | Herts | Bucks |
  Hants | Lancs | Fife | Argyll and Bute | Gwynedd | County Antrim | Co. Cork | County Mayo | Bavaria | North
  Rhine-Westphalia | NRW | Baden-Württemberg | Tyrol | Ticino | Brittany | Île-de-France | Occitanie | Catalonia |
  Andalusia | Castilla y León | Algarve | Tuscany | Emilia-Romagna | Friesland | Skåne | Silesia | Crete | Maharashtra
  | Tamil Nadu | Uttar Pradesh | UP | Kerala | West Bengal | Punjab | Sindh | Khyber Pakhtunkhwa | Guangdong | Sichuan
  | Inner Mongolia | Hokkaido | Nagano Prefecture | Gyeonggi | West Java | Sarawak | Ilocos Norte | Gauteng |
  KwaZulu-Natal | KZN | Western Cape | Ogun State | Ashanti Region | Nakuru County | Oromia | Jalisco | Nuevo León |
  Baja California Sur | CDMX | Minas Gerais | Rio Grande do Sul | SP | Antioquia | Tierra del Fuego | Krasnodar Krai"
street_address: "14 Maple Street | 2207 W Harrison Ave | 88 Old Kent Road | Flat 3, 27 Albion Terrace | 901 Lakeshore
  Dr Apt 12B | 5 The Green | 4410 NE 52nd St | 73a Church Lane | PO Box 1184 | 1250 Industrial Pkwy, Suite 300 | 19
  Rue des Lilas | Hauptstraße 42 | Calle Mayor 17 | Via Garibaldi 8 | Keizersgracht 311 | Rua das Flores 120 | ul.
  Lipowa 6/14 | Storgatan 23 | Unit 4, Riverside Business Park | Rose Cottage, Mill Lane | 6/45 Beach Parade | 312 Elm
  St. | 77 Sunset Blvd | 10580 County Road 9 | 33 Queen's Crescent | 640 5th Avenue | Plot 18, Sector 21 | B-204
  Shanti Apartments, MG Road | Blk 512 Bedok North Ave 2 | 2-14-6 Sakuragaoka | Av. Libertador 4520 | 56 Adeola Close
  | 9 Harbour View | 1802 Pecan Grove Ct | 48 High St | 221 North Main Street, Dayton, OH 45402 | 16 Station Road,
  Leeds LS15 7QT | 390 King St W, Toronto | 7 Wattle Place, Dubbo NSW 2830 | twelve Orchard Way | forty two Park
  Avenue | one eighteen Cedar Lane | 3 St John's Mews | 8700 Highway 61 South | 25 Cherry Tree Walk | Apt 7, 460 Ocean
  Drive | 1 Market Square | 154 Birchwood Circle | 62 Upper Baggot Street | 2915 Camino del Sol | 11 Ash Grove | 503 E
  9th St #4 | The Old Rectory, Pound Hill | 84 Long Street | 1776 Fox Run Trail | 29 Victoria Rd | Level 5, 100
  Collins Street | 415 Rue Saint-Denis | Lindenallee 7b | Carrera 11 No. 93-40 | Villa 22, Street 14 | 67 Jalan Ampang
  | 38 Kingfisher Drive | 7021 Magnolia Terrace | 102 Canal Wharf | RR 2 Box 57 | 90 Windmill Hill | 236 S. Jefferson
  Pl | 18-20 Bridge Street | 4 Nightingale Court"
company: "Microsoft | Toyota | Siemens | Unilever | Nestlé | Samsung | IKEA | Vodafone | Procter & Gamble | Johnson &
  Johnson | HSBC | Bank of America | Tata Steel | Infosys | Alibaba | Sony | Airbus | Maersk | FedEx | DHL | Costco |
  Tesco | Marks & Spencer | Aldi | Home Depot | AT&T | T-Mobile | IBM | 3M | General Electric | Deloitte | KPMG |
  Pfizer | Novo Nordisk | L'Oréal | Adidas | Shell | Petrobras | Safaricom | Mercado Libre | Shopify | Adobe | eBay |
  State Farm | Allianz | Santander | Qantas | Rio Tinto | Bosch | Lenovo | Brightwater Logistics | Harlow & Finch |
  Nimbus Analytics | Redfern Plumbing Ltd | Oakline Furniture | Zentrix | Blue Heron Consulting | Patel Brothers
  Hardware | Kestrel Aviation Services | Northgate Holdings | Quillo | Two Rivers Brewing Co. | Vantor Systems Inc. |
  Müller Feinmechanik GmbH | Grupo Solana | Sunrise Dental Group | Ironbark Mining Pty Ltd | Little Acorns Nursery |
  Dave's Auto Repair | Pixel & Pine | Evergreen Mutual | Okoro and Sons | Fjordline Software AS | Takeda Precision
  Works | BluePeak Energy | Copperleaf Partners LLP | Swift Lane Couriers | Meridian Freight | Good Egg Catering |
  Atlas Roofing Supply | NovaGrid | First Prairie Credit Union | Lumora Health | Green Thumb Landscaping | A1 Storage
  | Castellan Security | Wren Street Studios | Delmar Foods LLC | Hexley Labs | Baxter, Cole & Webb | Top Notch
  Cleaners | Orbitel | Maison Verlaine | Shree Ganesh Textiles | Pacific Crest Realty | Tinker Box Toys | JKM
  Engineering | Silver Birch Care Homes | Cloudberry Media | Ardent Steelworks | Happy Paws Grooming | Westbrook
  Capital | Dataloom | Rossi Trasporti | Golden Lotus Trading | Four Corners Printing | Kivu Coffee Exporters |
  Stonebridge Insurance | UrbanNest | The Paper Mill Company | Halden Marine | Bright Spark Electrical | Vireo Biotech
  | McAdams Haulage | Out of the Box Marketing | Solvane plc | Lakeside Motors | Nordvik & Berg | 24 Seven Locksmiths
  | Acme Corp"
landmark: "Eiffel Tower | Statue of Liberty | Big Ben | Taj Mahal | Great Wall of China | Machu Picchu | Colosseum |
  Sydney Opera House | Golden Gate Bridge | Grand Canyon | Mount Fuji | Niagara Falls | Stonehenge | Sagrada Família |
  Burj Khalifa | Angkor Wat | Petra | Christ the Redeemer | Table Mountain | Victoria Falls | Times Square | Central
  Park | Tower of London | Buckingham Palace | Louvre | Brandenburg Gate | Acropolis | Hagia Sophia | Red Square |
  Forbidden City | Uluru | CN Tower | Space Needle | Empire State Building | Lincoln Memorial | Mount Rushmore |
  Yellowstone National Park | Hoover Dam | Alcatraz | Navy Pier | Trafalgar Square | St Paul's Cathedral | Edinburgh
  Castle | Giant's Causeway | Cliffs of Moher | Loch Ness | Hadrian's Wall | Angel of the North | Kew Gardens |
  Brighton Pier | Arc de Triomphe | Mont Saint-Michel | Notre-Dame | Palace of Versailles | Trevi Fountain | Leaning
  Tower of Pisa | Lake Como | Alhambra | Park Güell | Belém Tower | Rijksmuseum | Atomium | Neuschwanstein Castle |
  Cologne Cathedral | Charles Bridge | Matterhorn | Tivoli Gardens | Blue Lagoon | Plitvice Lakes | Wawel Castle |
  Pyramids of Giza | Valley of the Kings | Kilimanjaro | Kruger National Park | Robben Island | Jemaa el-Fnaa | Dead
  Sea | Grand Bazaar | Gateway of India | Golden Temple | Red Fort | Sigiriya | Marina Bay Sands | Gardens by the Bay
  | Petronas Towers | Borobudur | Ha Long Bay | Wat Arun | Victoria Peak | Taipei 101 | Shibuya Crossing | Fushimi
  Inari Shrine | Gyeongbokgung Palace | Bondi Beach | Great Barrier Reef | Milford Sound | Chichén Itzá | Iguazu Falls
  | Sugarloaf Mountain | Lake Titicaca | Torres del Paine | Panama Canal | Banff National Park | Stanley Park | Pike
  Place Market | Fisherman's Wharf | Gateway Arch | French Quarter | Griffith Observatory | Museum of Modern Art |
  Grand Central Terminal | Wembley Stadium | Fenway Park | Union Station | City Hall | Royal Botanic Garden | Natural
  History Museum | Old Town Square | Cape of Good Hope | Death Valley"
date: "today | tomorrow | yesterday | day after tomorrow | the day before yesterday | tmrw | Monday | Tuesday |
  Wednesday | Thursday | Friday | Saturday | Sunday | Mon | Tues | Weds | Thurs | Fri | Sat | next Monday | this
  Friday | last Tuesday | this coming Saturday | Thursday next week | a week from today | two weeks from Friday |
  three days ago | a fortnight ago | next week | last week | this weekend | next weekend | next month | last month |
  end of the month | early June | mid-October | late February | the first of next month | the last Friday in May |
  March 3 | March 3rd | 3 March | 3rd of March | the 14th | the 22nd | the first | the twenty-third | January 15, 2025
  | 15 January 2025 | Feb 9 | Feb. 28th | 9 Feb | Apr 1 2024 | April 30th | May 5 | May the fourth | June twelfth |
  the seventh of July | July 19th, 2026 | Aug 8 | 21 Aug 2023 | August thirty first | Sept 2 | 17th September | Sep
  30, 2022 | October 10 | Oct 27th | 6th Nov | November 18 1987 | Dec 1 | December twenty second | 12 December 1999 |
  Monday, June 9 | Tuesday the 4th | Wed 16 April | Friday 13th | Saturday, 7 March 2026 | Sun Oct 5 | Thursday the
  eleventh of May | 2025-03-14 | 2024-11-02 | 1991-07-26 | 2026/01/09 | 03/14/2025 | 14/03/2025 | 7/4 | 12/25 | 31/10
  | 1/2/24 | 09/08/1976 | 5/17/26 | 24.12.2024 | 1.6.25 | 08-19-2023 | 22-05-1984 | 04-Jul-2025 | 11JAN26 | 10 Mar '24
  | March 2026 | September | June 2019 | second Tuesday of the month | first Monday in August | twenty ninth of
  February | October second twenty twenty five | 10 days from now | next Wed | this Sunday | six months from today |
  Christmas | Christmas Eve | Christmas Day | Boxing Day | New Year's Eve | New Year's Day | Easter Sunday | Good
  Friday | Thanksgiving | Halloween | Valentine's Day | Mother's Day | Father's Day | Labor Day | Memorial Day |
  Independence Day | Fourth of July | St Patrick's Day | Diwali | Eid al-Fitr | Lunar New Year | Yom Kippur | first
  night of Hanukkah | Holi | Canada Day | Anzac Day | August bank holiday | Black Friday | the day after Thanksgiving
  | May Day"
time: "9am | 10am | 11 am | 7 AM | 6 a.m. | 8 A.M. | 5am | 1pm | 2pm | 3 pm | 4 PM | 5 p.m. | 6pm | 7PM | 8 pm | 11pm
  | 12pm | 12 am | 9:30 | 10:15 | 11:45 | 7:05 | 8:20 | 6:50 | 12:30 | 1:10 | 2:40 | 4:25 | 9:30am | 10:45 am | 6:15
  AM | 7:40 a.m. | 12:05 pm | 1:30pm | 2:15 PM | 3:45 p.m. | 5:30 pm | 8:55pm | 11:59 PM | 4.30pm | 9.15 | 7.45 am |
  13:00 | 14:30 | 15:20 | 16:45 | 17:10 | 18:00 | 19:35 | 21:15 | 23:30 | 00:15 | 06:00 | 08:05 | 0700 | 1430 hours |
  18h30 | 20h | 930am | 645 pm | noon | midday | midnight | 12 noon | half past two | half past 6 | half seven |
  quarter past nine | quarter to five | a quarter after three | ten to eight | twenty past four | five past eleven |
  twenty-five to one | three o'clock | 8 o'clock | ten oclock | six thirty | seven fifteen | eleven forty-five | eight
  oh five | two pm | nine a.m. | four thirty pm | five in the morning | 7 in the evening | two in the afternoon | 10
  at night | 6ish | sevenish | 3pm EST | 10:00 GMT | 9 am Pacific | 14:00 CET | sunrise | sunset | dawn | lunchtime |
  fourteen hundred | 5 sharp"
datetime: "tomorrow at 9am | today at 3 | tonight | tonight at 8 | this morning | this afternoon | this evening |
  tomorrow morning | tomorrow afternoon | tomorrow night | last night | yesterday evening | yesterday at noon |
  yesterday around 4pm | Monday at 10 | Tuesday 2pm | Wednesday morning | Thursday at half past three | Friday night |
  Saturday at 7:30 pm | Sunday lunchtime | next Monday at 9:15 | next Friday afternoon | this Thursday at noon | last
  Saturday night | Mon 8am | Tue 14:00 | Wed at 6 | Fri 5.30pm | Sat morning | 9am tomorrow | 5 pm today | noon on
  Friday | 10:30 next Tuesday | midnight tonight | 6 o'clock on Sunday | half eight tomorrow | quarter to four on
  Wednesday | seven tonight | 3pm on the 12th | March 3 at 2pm | June 14th at 11:00 | 5 May at 16:30 | Oct 9, 7pm |
  January 20, 2026 at 8:45 AM | the 21st at ten | the first of July at midday | Friday 8 August at 6pm | Tuesday the
  17th at 9 | December 2nd in the morning | 2025-04-18 13:30 | 2024-09-01T08:00 | 12/05 at 4pm | 03/11/2025 10:15 |
  7.2.26 18:00 | Christmas Eve at 6 | New Year's Day at noon | Easter Monday morning | now | right now | right away |
  half an hour from now | ten minutes from now | 2 hours from now | an hour ago | 20 minutes ago | five mins ago |
  three hours ago | 45 minutes later | this time tomorrow | same time next week | first thing tomorrow | first thing
  Monday morning | end of day Friday | close of business today | later today | later tonight | earlier this morning |
  early tomorrow morning | late Thursday evening | early next week | the day after tomorrow at 11 | two days from now
  at 5pm | a week from today at noon | next weekend in the afternoon | tmrw 7am | tomorrow eve | 2nite at 9 | tomorrow
  after lunch | Sunday before noon | Wednesday after 5 | Thursday between 2 and 4 | tomorrow at six thirty am | eight
  in the morning on Saturday | April ninth at two fifteen | Monday 3pm EST | sunrise tomorrow | Friday at sunset | the
  evening of the 30th | the morning of May 6"
duration: "5 minutes | 10 mins | 15 min | 20 minutes | 45 minutes | 90 minutes | one minute | two minutes |
  twenty-five minutes | forty mins | 30 seconds | ten seconds | 90 sec | half an hour | a quarter of an hour | three
  quarters of an hour | an hour | one hour | an hour and a half | 2 hours | 3 hrs | 1.5 hours | two and a half hours |
  four hours | 8h | 24 hours | 48 hours | 1h30 | 2 hours 15 minutes | 1 hr 10 min | a couple of hours | a few minutes
  | half a day | all day | a day | one day | 2 days | three days | 5 business days | ten working days | 14 days | 30
  days | 90 days | a few days | one night | 2 nights | seven nights | a week | one week | 2 weeks | three weeks | 6
  wks | a fortnight | a week and a half | a month | 3 months | six months | 12 months | eighteen months | a couple of
  months | half a year | a year | 2 years | five years | 25 yrs | a decade | 3-4 days | two to three weeks | a year
  and two months | the whole weekend"
number: "0 | 1 | 2 | 3 | 4 | 5 | 6 | 7 | 8 | 9 | 10 | 11 | 12 | 13 | 14 | 15 | 16 | 17 | 18 | 19 | 20 | 21 | 22 | 24 |
  25 | 28 | 30 | 32 | 36 | 40 | 45 | 48 | 50 | 60 | 64 | 75 | 99 | 100 | 120 | 150 | 250 | 500 | 1000 | 1,200 | 2.5 |
  zero | one | two | three | four | five | six | seven | eight | nine | ten | eleven | twelve | thirteen | fourteen |
  fifteen | sixteen | seventeen | eighteen | nineteen | twenty | twenty-one | twenty two | twenty-five | thirty |
  thirty six | forty | forty-two | fifty | sixty | seventy five | eighty | ninety | a hundred | one hundred and ten |
  two hundred | three hundred fifty | a thousand | a dozen | half a dozen | two dozen | a couple | one and a half |
  1.5 | 10k"
year: "1898 | 1927 | 1945 | 1952 | 1958 | 1963 | 1967 | 1969 | 1972 | 1975 | 1978 | 1981 | 1984 | 1986 | 1989 | 1990 |
  1992 | 1995 | 1997 | 1999 | 2000 | 2001 | 2003 | 2005 | 2007 | 2008 | 2010 | 2012 | 2014 | 2015 | 2016 | 2017 | 2018
  | 2019 | 2020 | 2021 | 2022 | 2023 | 2024 | 2025 | 2026 | 2030 | '98 | '07 | nineteen eighty-five | nineteen seventy
  two | two thousand and nine | two thousand four | twenty fifteen | twenty twenty-three"
money: "$5 | $20 | $49.99 | $100 | $250 | $1,200 | $15,000 | $0.99 | $2.5 million | $40k | 75$ | US$300 | A$85 | C$60
  | R$150 | £3.50 | £10 | £45 | £199 | £2,750 | £30k | 50p | €8 | €25 | €64.90 | €1.500 | 12,50 € | 400€ | ¥3000 |
  ₹500 | ₹1,25,000 | Rs. 750 | ₦20,000 | ₩50,000 | R350 | 10 dollars | 35 bucks | 60 euros | 18 pounds | 20 quid |
  2000 rupees | 500 pesos | 900 yen | 150 dirhams | 80 francs | 300 kr | 45 zł | 99 cents | 200 USD | EUR 90 | GBP
  1,050 | CHF 42 | 120 CAD | KES 3,500 | 2 lakh rupees | five dollars | twenty euros | fifty pounds | a hundred bucks
  | two hundred and fifty dollars | twelve dollars and forty cents | one thousand euros | fifteen hundred dollars |
  three grand | a tenner | a dollar | half a million dollars | nine ninety-nine | 129.00 | 7.25 dollars"
email: "anna@example.com | j.smith@example.org | mike_t88@example.net | priya.nair@example.com | info@example.org |
  carlos-ruiz@example.net | wei.zhang2@example.com | bookings@example.com | Sarah.Jones@example.org |
  tom+orders@example.com | kofi1990@example.net | accounts.payable@example.org | l.dubois@mail.example.com |
  fatima_h@example.com | bigdave@example.net | hello@shop.example.org | o.petrenko@example.com | yuki.t@example.net |
  the.millers@example.org | JOHNDOE@EXAMPLE.COM | r2k@example.net | sunflower_77@example.com | support@example.net |
  m.a.hassan@example.org | greta.lind@example.com | s1048223@students.example.org | noor.k@example.net |
  hr-team@example.com | emeka.obi@example.org | catlady42@example.com | dr.patel@clinic.example.net |
  ben.oconnor@example.com | lucia_m_g@example.org | x.li@example.net | frontdesk@example.com |
  jo.baker1975@example.org | sam at example dot com | maria dot lopez at example dot org | dan underscore k at example
  dot net | kim99 at example.com"
phone: "555-0142 | 555 0178 | 202-555-0116 | (415) 555-0193 | (312)555-0107 | 646.555.0129 | 7025550164 | +1 206 555
  0151 | +1-617-555-0188 | 1-800-555-0135 | +13035550172 | 1 (888) 555-0110 | 416 555 0199 | 212-555-0123 ext. 45 |
  503-555-0147 x210 | 07700 900123 | 07700900846 | +44 7700 900518 | +447700900274 | 020 7946 0321 | (020) 7946 0958 |
  0161 496 0742 | +44 (0)113 496 0285 | 01632 960417 | 0808 157 0639 | 0491 570 156 | +61 491 570 313 | (02) 5550 4821
  | +61 3 7010 2264 | 06 39 98 12 47 | +33 1 99 00 45 62 | 030 23125 408 | +49 69 90009 731 | 0049 40 66969 215 |
  070-174 06 32 | +353 20 913 0458 | five five five oh one six two | two oh two five five five zero one eight four |
  oh seven seven double oh nine hundred three one five | 4 1 5 5 5 5 0 1 2 6"
colour: "red | blue | green | yellow | orange | purple | pink | black | white | grey | gray | brown | beige | cream |
  ivory | silver | gold | bronze | copper | navy | teal | turquoise | cyan | magenta | maroon | burgundy | crimson |
  scarlet | coral | peach | lavender | lilac | violet | indigo | mauve | khaki | tan | taupe | charcoal | mustard |
  olive | mint | aqua | amber | plum | navy blue | sky blue | royal blue | light blue | dark green | forest green |
  lime green | sage green | hot pink | dusty rose | rose gold | off-white | matte black | jet black | slate grey |
  burnt orange | pale yellow | cherry red | chocolate brown | warm white | midnight blue | deep purple | black and
  white | duck egg blue | gunmetal"
language: "English | Spanish | French | German | Italian | Portuguese | Brazilian Portuguese | Dutch | Swedish |
  Norwegian | Danish | Finnish | Icelandic | Polish | Czech | Hungarian | Romanian | Bulgarian | Greek | Russian |
  Ukrainian | Serbian | Croatian | Albanian | Turkish | Arabic | Hebrew | Farsi | Kurdish | Pashto | Urdu | Hindi |
  Bengali | Punjabi | Gujarati | Tamil | Telugu | Nepali | Mandarin | Cantonese | Simplified Chinese | Japanese |
  Korean | Vietnamese | Thai | Indonesian | Tagalog | Swahili | Amharic | Somali | Yoruba | Zulu | Afrikaans | Haitian
  Creole | Welsh | Catalan | Quechua | Māori | American Sign Language | Latin"
title: "The Quiet Side of the Harbour | Why Do Bridges Hum? | Salt and Iron | A Field Guide to Lost Gloves | We Were
  Never Good at Maps | Driftwood | Seven Ways to Fold a River | What the Bees Already Know | Project Larkspur | Keep
  the Lights On | Notes from a Damp Cellar | Is Anyone Still Using the Fax? | Second Wind II | The Year We Ate Only
  Turnips | Of Moss and Mortar | Bring Your Own Ladder | Clay, Smoke, Water | How to Lose an Argument Well | La Casa
  sin Ventanas | Forty Days of Fog | Nobody Asked the Ferryman | Paper Cities | An Honest Look at Glue | Where Did the
  Sparrows Go? | Halcyon | Under the Ninth Arch | Small Change, Big Street | It Started with a Spreadsheet | The
  Cartographer's Lunch | Vision 2040 | All Hands to the Garden | Things My Uncle Welded | Can a Town Retire? | Blue
  Before Breakfast | Le Dernier Tramway | One More for the Shelf | The Trouble with Tuesdays | Knot Guilty | Letters
  to an Unfinished House | Mind the Hedgehog | A Short History of Waiting | You Can Leave Your Boots On | Ember |
  Three Chairs and a Kettle | Who Owns the Rain? | Beyond the Last Bus Stop | Operation Warm Socks | The Soil
  Remembers | Making Room | Ten Thousand Tiny Hinges | If Walls Could Invoice | Northern Thread | Zwischen Ebbe und
  Flut | Don't Feed the Backlog | Portraits of People Leaving | The Other Half of the Orchard | So You Bought a
  Lighthouse | Wavelength 9 | Every Drop Comes Home | In Praise of Slow Lifts | When the Mill Fell Silent | Tin Moon |
  Are We Measuring the Wrong Thing? | Lady Marigold | The Art of the Near Miss | Give an Hour Back | Rust Never
  Hurries | Twelve Windows Facing East | My Other Desk Is a Canoe | Fathom | On Being Slightly Early | Il Giardino di
  Sale | No Child Walks Alone | The Accidental Beekeeper's Almanac | What Comes After Plastic? | Stone Soup for
  Engineers | Here Be Allotments | Room 404 | Light Through a Jam Jar | They Paved the Shortcut | The Long Way to the
  Postbox | Sea Biscuit Too | How Much Is Enough? | Borrowed Weather | A Map Made of Errands | Let the Verges Grow |
  Kindling | Five Myths About Sleep and Cheese | The River Has Other Plans | Atlas of Minor Inconveniences | Saudade
  do Norte | Up and Over | I Thought You Had the Keys | Women of the Wool Trade | Does It Scale Down? | Glass Half
  Built | Between Two Tides | The 6:15 to Nowhere Much | Fix It Forward | Songs for an Empty Car Park | Everything Is
  a Queue | Copper Finch | Why We Stopped Counting | The Museum of Almost | Back to the Drawing Pond | Threshold |
  Eight Legs Good | A Table for Strangers | Where the Pavement Ends in Nettles | Hikari no Niwa | Turn It Off and Talk
  | The Weight of Small Coins | Was the Future Always This Beige? | Miss Behaving III | Lessons from a Failed Bakery |
  Out of Office, Into the Woods | Dust and Daylight | 100 Doors | This Is Not a Drill Press | The Last Honest
  Barometer | Half a Mile of Sky | Please Touch the Sculptures | Meridian Rising | What Would the Janitor Do? | The
  Secret Life of Pallets | Roots Before Roofs | Overwinter | Two Left Oars | Nothing Rhymes with Budget | A Brief
  Defence of Puddles | Viento del Sur | Walk It Like You Mean It | The Shape of a Good Question | Who Moved the
  Coastline? | Ink on the Ceiling | From Scrap to Sail | Phase Three | Our Street, Our Say | The Night Shift Paints
  Back | Data Without Tears | As Far as the Cable Reaches | Wandering Albatross | Should Robots Take Lunch? | The
  Patience of Lichen | Grow Where You're Parked | Afterglow 77 | Nine Kitchens | It Looked Smaller in the Shop |
  Conversations with a Heat Pump | Les Mains Bleues | Stand Up for Sitting Down | The Great Sock Audit | How Loud Is a
  Library? | Wool, Wire and Wax | Postcards from the Ring Road | Not Yet Titled | Tidewrack | We Built It Twice | A
  Little to the Left | The Upside of Drizzle | Before the Concrete Sets | Spirit of Kilbrannan | Why Is the Printer
  Angry? | Common Ground, Uncommon Birds | The Fourth Attempt | Leave No Neighbour Behind | Sundial | Sixty Seconds of
  Courage and Paperwork | The Moon Is Bad at Secrets | Tools for Tired People | Alles im Fluss | Pass the Trowel | An
  Inventory of Echoes | Did Anybody Tell the Fish? | Reel Therapy | Life at Four Miles an Hour | Studio 12 Revisited |
  Say It with Compost | The House That Leaked Music | Hard Hats and Soft Skills | Once Around the Reservoir | Velvet
  Anchor | What If the Clock Is Wrong? | The Economics of Free Biscuits | Read to Me Anyway | Murmuration | Thirty-One
  Views of a Pylon | Some of These Are Edible | Against the Tidy Garden | Dolce Far Tutto | Plug the Gap | The Boy Who
  Collected Tuesdays | Whose Turn Is It to Lead? | Bone China, Broken Rules | Dispatches from the Back Row | Off the
  Hook Again | Horizon Zero Waste | The Kettle Is Always On | A Season in the Stockroom | Maps for the Easily
  Distracted | After the Applause Dies Down | Grey Goose of Arran | How Do You Archive a Smell? | The Invisible
  Plumber | Take the Stairs with Us | Lodestar | Four Walls and a Grudge | Nobody Reads the Appendix | Sketches Toward
  a Better Bench | El Año de las Cigarras | Start Where You Stand | The Colour of Old Receipts | Will It Float? |
  Thread Count | Confessions of a Reluctant Treasurer | Down by the Gasworks | Sprint 42 | There Is Always More String
  | A Kinder Kind of Concrete | The View from Platform Two | Until the Paint Dries | Morning Star IV | Why Not Both
  Banks? | The Slow Death of the Doorbell | Share the Shade | Palimpsest | Eleven Uses for a Dead Battery | I Blame
  the Architect | Field Notes on Friendship | Ubuntu Sasa | Get Home Glowing | The Smallest Room in the Palace | Have
  You Tried Asking Them? | Feathers and Firmware | Tales of the Unexpected Invoice | Over My Dead Hedge | Route 9
  Stories | The Ice Is Talking | A Place to Put Things Down | Cheap Seats at the Eclipse | While You Were Buffering |
  Serendipity Now | What Grows in the Dark? | The Grammar of Scaffolding | Lend a Paw | Undertow | Twenty Questions
  for a Glacier | All My Friends Are Ferns | Towards a Theory of Leftovers | Petit à Petit | Make Mondays Optional |
  The Lamplighter's Granddaughter | Is This Seat Sustainable? | Brick by Borrowed Brick | Voices from the Night Market
  | Just Add Neighbours | Beacon 3 | We Meant to Turn Left | A Thousand Cups of Tea | The End of the Extension Lead |
  Across the Salt Flats by Tricycle | Osprey's Promise | Who Will Mend the Menders? | The Case for Boring Software |
  Ditch the Drip | Foxglove | Six Impossible Things Before Payroll | That Wasn't in the Brochure | Studies in Orange
  and Regret | Nordlys over Havet | Be Seen, Be Home | The Politics of the Office Fridge | Where Does Friday Go? |
  Loom and Bloom | Memoirs of a Spare Part | About Time Too | Build 2.0 | The Stars Came Out Regardless | A Door in
  the Hillside | Low Tide, High Hopes | Since the Ferry Stopped | Jolly Turnip | Could You Live on Rainwater? | The
  Hidden Cost of Later | Plant One, Pass It On | Aftermarket | Fifty Faces of the Canal | Everyone Gets a Shovel |
  Reflections in a Hubcap | Mar Adentro y Más Allá | Speak Up for Quiet | The Girl with the Spirit Level | What Are
  Weekends For? | Chalk Lines | Adventures in Mild Peril | Yes, and Then What | Hangar 18 Reimagined | The Roof Is
  Also a Garden | A Word with the Wind | Old Dogs, New Passwords | Through a Letterbox, Darkly | Aurora Belle | How
  Green Was My Server? | The Physics of Spilled Milk | Check on Your Mate | Windfall | Number 7 and the Sea | You Had
  to Be There Early | Essays on Mud | Der Lange Sommer der Kräne | Close the Loop | The Committee Regrets Nothing |
  Which Way Is Upstream? | Honey and Diesel | Scenes from a Shared Driveway | More Than a Roof | Zero to Orchard |
  Time Flies Economy | A Beginner's Guide to Giving Up Gracefully | The First and Last Launderette | Among the Cranes
  | Pelican Express | Do Cities Dream of Fields? | The Unreasonable Joy of Labels | Wear It Again | Slipstream | 1,000
  Miles of Hedgerow | Something Is Eating the Kale | Instructions for a Borrowed Coat | Chai aur Charcha | Know Your
  Numbers, Love Your Heart | The Tailor of Cold Harbour Lane | Why Wait for Spring? | Signal and Noodles | Diary of a
  Temporary Bridge | Almost There, Probably | Gallery of the Overlooked | Good Things Come in Crates | A Fair Day's
  Play | The Sound a Town Makes | Without a Paddle or a Plan | Kittiwake | And Then the Wifi Died | The Rise and Stall
  of the Escalator | Books Not Boredom | Terra Lenta | Class of '89 Comes Home | What Did the Tide Leave? | Bread for
  the Journey Back | Look Up More | The Hour Between Shifts | Can We Keep It? | Marble Dust | Life After the Landline
  | Ask Me About My Worms | Stitch 21 | Winter Is a Verb | A Home for Every Swift | The Importance of Being Backed Up
  | Next Stop, the Sea
  | Behind the Boiler Room Door | Curlew's Return | Who Taught the Crows to Count? | The Etiquette of Umbrellas |
  Save Our Stiles | Backwater | Thirteen Notes on Gravel | We Forgot to Build the Stairs | A Cidade das Varandas |
  The Locksmith Takes a Holiday | How Heavy Is a Cloud Bill? | Pedal for the Pier | Amber and Ash | Mission 58 |
  Nothing Here Is to Scale | The Case of the Missing Teaspoons | Inside the Seed Vault | Fair Winds V |
  Must Everything Beep? | Put a Lid on It | Quillwork | The Tortoise Files a Report | Sous les Toits Verts |
  Eighteen Lamps for a Dark Village | What We Owe the Eels | A Year Without Cardboard | Harbour Mouse |
  It Gets Easier After the Hill | The Geometry of Laundry | Swap, Mend, Repeat | Isn't That Someone Else's Job? |
  Cinder Path | Last Orders at the Observatory | Kleine Wunder | Two Degrees and Falling | Come as You Were |
  The Long Memory of Rope | Starling One | For Those Who Stayed Behind the Counter | Tell It to the Turbines"

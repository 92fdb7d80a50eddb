"use strict";(()=>{function o(i,e={},...t){let r=document.createElement(i);for(let[s,l]of Object.entries(e))r.setAttribute(s,l);return r.append(...t),r}function n(i,e={}){let t=document.createElementNS("http://www.w3.org/2000/svg",i);for(let[r,s]of Object.entries(e))t.setAttribute(r,s);return t}function a(i,...e){return o("div",{class:i},...e)}function y(i){let e=new Blob([i]).stream();return new Response(e.pipeThrough(new DecompressionStream("deflate")))}async function x(i){let e=Uint8Array.from(atob(i),r=>r.charCodeAt(0)),t=await y(e).json();return{...t,tracks:t.tracks.map(F)}}function F([i,e,t,r]){let s=[];for(let l=0,c=0,u=0;l<r.length;l+=2)c+=r[l]??0,u+=r[l+1]??0,s.push([c,u]);return{sprite:i,firstFrame:e,cells:s,crashed:t}}var k=`:host {
  display: block;
}

.player {
  width: max(var(--board-width), 300px);
  max-width: 100%;
  padding-bottom: 8px;
  border-radius: 6px;
  background: #0b0f1e;
  color: #eef1ff;
  color-scheme: dark;
  font: 13px system-ui;
}

.screen {
  display: block;
  width: var(--board-width);
  max-width: 100%;
  margin: auto;
}

.row {
  display: flex;
  align-items: center;
  gap: 6px;
  padding: 8px 8px 0;
  white-space: nowrap;
}

button {
  flex: none;
  width: 36px;
  height: 32px;
  padding: 8px;
  border: 0;
  border-radius: 8px;
  background: #263056;
  color: inherit;
  cursor: pointer;
  touch-action: manipulation;

  &:first-child {
    background: #34d99f;
    color: #0b0f1e;
  }

  svg {
    height: 16px;
    fill: currentColor;
    pointer-events: none;
  }
}

input {
  flex: 1;
  min-width: 0;
  accent-color: #34d99f;
}

.happened {
  flex: 1;
  overflow: hidden;
  text-overflow: ellipsis;
}

.count,
.figures {
  color: #98a3cc;
  text-align: right;
}

.crashed {
  opacity: 0;
}

@media (prefers-reduced-motion: no-preference) {
  .sliding {
    use {
      transition:
        translate 0.2s,
        opacity 0.1s 0.15s;
    }

    [href$="crash"],
    [href$="wreck"] {
      @starting-style {
        opacity: 0;
      }
    }
  }
}
`;var g=`<ellipse cx="50" cy="94" rx="22" ry="4" fill="#000" opacity=".35"/>
<path d="M39 72h22L50 97z" fill="#ff9d3c"/>
<path d="M44 72h12l-6 16z" fill="#fff3c4"/>
<path d="M2 6l34 20-16 30zM98 6L64 26l16 30z" fill="#7a3fd6"/>
<path d="M50 12l38 22-22 42H34L12 34z" fill="#8d4fe8" stroke="#8d4fe8" stroke-width="6" stroke-linejoin="round"/>
<path d="M50 12l38 22-20 35H32L12 34z" fill="#c58bff" stroke="#c58bff" stroke-width="4" stroke-linejoin="round"/>
<path d="M22 34h56L66 55H34z" fill="#23093f"/>
<path d="M30 38l20 5 20-5-7 12H37z" fill="#7df9ff"/>
`;var w=`<rect x="3" y="3" width="94" height="94" rx="13" fill="#1f2a4d"/>
<rect x="3" y="3" width="94" height="84" rx="13" fill="#3a4c85"/>
<path d="M16 3h68a13 13 0 0 1 13 13v6a13 13 0 0 0-13-11H16A13 13 0 0 0 3 22v-6A13 13 0 0 1 16 3z" fill="#5870b5"/>
<path d="M28 25l44 44M72 25L28 69" stroke="#2c3a69" stroke-width="9" stroke-linecap="round"/>
`;var M=`<pattern id="robochase-floor" width="200" height="200" patternUnits="userSpaceOnUse">
<rect width="200" height="200" fill="#141a30"/>
<path d="M0 0h100v200h100V100H0z" fill="#181f39"/>
</pattern>
<pattern id="robochase-fencing" width="100" height="100" patternUnits="userSpaceOnUse">
<rect width="100" height="100" fill="#0b0f1e"/>
<use href="#robochase-fence"/>
</pattern>
`;var b=`<ellipse cx="50" cy="92" rx="28" ry="6" fill="#000" opacity=".35"/>
<path d="M40 78v11M60 78v11" stroke="#1b9e77" stroke-width="13" stroke-linecap="round"/>
<path d="M32 64L20 76M68 64l12 12" stroke="#34d99f" stroke-width="11" stroke-linecap="round"/>
<rect x="30" y="54" width="40" height="29" rx="11" fill="#34d99f"/>
<circle cx="50" cy="34" r="30" fill="#f1fff9"/>
<rect x="27" y="19" width="46" height="33" rx="16" fill="#0d3b3a"/>
<ellipse cx="41" cy="33" rx="4.5" ry="6" fill="#8dffd9"/>
<ellipse cx="59" cy="33" rx="4.5" ry="6" fill="#8dffd9"/>
<path d="M44 43q6 5 12 0" fill="none" stroke="#8dffd9" stroke-width="3" stroke-linecap="round"/>
`;var v=`<path d="M58 84l26 6M58 74l28-2" stroke="#4f7f74" stroke-width="12" stroke-linecap="round"/>
<rect x="38" y="64" width="32" height="28" rx="10" fill="#6fa89a"/>
<circle cx="29" cy="72" r="25" fill="#d5dfdc"/>
<rect x="10" y="59" width="38" height="27" rx="13" fill="#26302f"/>
<path d="M17 67l9 10M26 67l-9 10M32 67l9 10M41 67l-9 10" stroke="#ff8d8d" stroke-width="3.5" stroke-linecap="round"/>
`;var L=`<ellipse cx="50" cy="92" rx="28" ry="6" fill="#000" opacity=".35"/>
<path d="M41 78l-5 11M59 78l5 11" stroke="#1b9e77" stroke-width="13" stroke-linecap="round"/>
<path d="M32 66L10 46M68 66l22-20" stroke="#34d99f" stroke-width="11" stroke-linecap="round"/>
<rect x="30" y="54" width="40" height="29" rx="11" fill="#34d99f"/>
<circle cx="50" cy="34" r="30" fill="#f1fff9"/>
<rect x="27" y="19" width="46" height="33" rx="16" fill="#0d3b3a"/>
<path d="M36 34q5-9 10 0M54 34q5-9 10 0" fill="none" stroke="#8dffd9" stroke-width="4" stroke-linecap="round"/>
<path d="M42 40h16q-2 9-8 9t-8-9z" fill="#8dffd9"/>
`;var T=`<ellipse cx="50" cy="92" rx="36" ry="6" fill="#000" opacity=".35"/>
<path d="M30 24L22 9M70 24l8-15" stroke="#ffb3b8" stroke-width="5" stroke-linecap="round"/>
<circle cx="22" cy="8" r="5.5" fill="#ffe36e"/>
<circle cx="78" cy="8" r="5.5" fill="#ffe36e"/>
<rect x="14" y="73" width="72" height="20" rx="10" fill="#59617d"/>
<path d="M26 83h.1M42 83h.1M58 83h.1M74 83h.1" stroke="#c3cae0" stroke-width="9" stroke-linecap="round"/>
<rect x="4" y="38" width="92" height="20" rx="4" fill="#a82238"/>
<rect x="13" y="20" width="74" height="56" rx="8" fill="#c72e45"/>
<rect x="13" y="20" width="74" height="49" rx="8" fill="#ff4d63"/>
<rect x="20" y="29" width="60" height="23" rx="5" fill="#330a16"/>
<path d="M25 33l20 8v7H25zM75 33l-20 8v7h20z" fill="#ffe36e"/>
<path d="M35 58v7M45 58v7M55 58v7M65 58v7" stroke="#330a16" stroke-width="5"/>
`;var S=`<path d="M21 22L34 9l9 13L55 6l8 13 7-7 9 10" fill="none" stroke="#39c6ff" stroke-width="10" stroke-linejoin="round" opacity=".35"/>
<path d="M21 22L34 9l9 13L55 6l8 13 7-7 9 10" fill="none" stroke="#c9f5ff" stroke-width="4" stroke-linejoin="round"/>
`;var z=`<circle cx="50" cy="50" r="49" fill="#ffc933" opacity=".05"/>
<circle cx="50" cy="50" r="40" fill="#ffc933" opacity=".06"/>
<ellipse cx="50" cy="92" rx="38" ry="5" fill="#000" opacity=".35"/>
<path d="M33 62L22 26M67 62l11-36" stroke="#8c96b8" stroke-width="6"/>
<path d="M18 38l14-4M21 47l14-4M82 38l-14-4M79 47l-14-4" stroke="#c9d2ee" stroke-width="4" stroke-linecap="round"/>
<circle cx="21" cy="22" r="7" fill="#dff8ff"/>
<circle cx="79" cy="22" r="7" fill="#dff8ff"/>
<path d="M50 36l34 52H16z" fill="#b9800f" stroke="#b9800f" stroke-width="10" stroke-linejoin="round"/>
<path d="M50 34l33 50H17z" fill="#ffc933" stroke="#ffc933" stroke-width="8" stroke-linejoin="round"/>
<path d="M54 46L39 68h9l-3 16 16-22h-9z" fill="#2b1e00"/>
`;var E=`<ellipse cx="50" cy="88" rx="46" ry="7" fill="#000" opacity=".35"/>
<circle cx="55" cy="25" r="10" fill="#8c96b8" opacity=".3"/>
<circle cx="66" cy="12" r="7" fill="#8c96b8" opacity=".2"/>
<path d="M32 52L20 34l-8 4" fill="none" stroke="#c3cae0" stroke-width="5" stroke-linecap="round"/>
<path d="M5 88l13-27 17-7 14-14 20 12 14 10 12 26z" fill="#7c85a6"/>
<path d="M18 56l38-14 11 31-38 14z" fill="#cdd3e6"/>
<path d="M28 61l10 6M35 58l-4 12M45 55l10 6M52 52l-4 12" stroke="#272d45" stroke-width="4" stroke-linecap="round"/>
<circle cx="74" cy="75" r="11" fill="#272d45" stroke="#c3cae0" stroke-width="6"/>
<path d="M40 88l9-12 12 12z" fill="#a8505c"/>
`;var _={fence:w,player:b,player_lost:v,player_won:L,robot:T,fast_robot:g,wreck:E,transformer:z+S,crash:'<path d="M50-25l17 36 36-14-14 36 36 17-36 17 14 36-36-14-17 36-17-36-36 14 14-36-36-17 36-17-14-36 36 14z" fill="#ff8a3c"/>'},H=Object.entries(_).map(([i,e])=>`<g id="robochase-${i}">${e}</g>`).join("")+M;var h=class{element=n("svg",{class:"screen","aria-hidden":"true"});#e;#r=n("g");#i=n("g");#l=n("g");#t=new Map;constructor(e){let[t,r]=[100*e.width,100*e.height];this.#e=e,this.element.setAttribute("viewBox",`-100 -100 ${t+200} ${r+200}`),this.element.innerHTML=`<defs>${H}</defs>
      <rect x="-100" y="-100" width="100%" height="100%" fill="url(#robochase-fencing)"/>
      <rect width="${t}" height="${r}" fill="url(#robochase-floor)"/>`,this.element.append(this.#r,this.#i,this.#l)}show(e){let t=e===this.#e.captions.length-1;this.#r.replaceChildren();for(let r of this.#e.tracks){let s=r.cells[e-r.firstFrame];if(!s){this.#t.get(r)?.remove(),this.#t.delete(r);continue}let l=this.#t.get(r)??this.#o(r),c=r.crashed&&s===r.cells.at(-1);$(l,r.sprite==="player"&&t?this.#e.ending:r.sprite,s),l.classList.toggle("crashed",c),c&&$(this.#r.appendChild(n("use")),"crash",s)}}#o(e){let t=n("use");return(e.sprite==="player"?this.#l:this.#i).append(t),this.#t.set(e,t),t}};function $(i,e,[t,r]){let s=`#robochase-${e}`;i.getAttribute("href")!==s&&i.setAttribute("href",s),i.style.translate=`${100*t}px ${100*r}px`}var q=380,D={Play:"M5 2l9 6-9 6z",Pause:"M3 2h4v12H3zM9 2h4v12H9z","Step back":"M3 3h2v10H3zM13 3v10L6 8z","Step forward":"M11 3h2v10h-2zM3 3v10l7-5z"},d=class{element;#e;#r;#i;#l=f("Play",()=>this.#n?this.pause():this.#f());#t=o("input",{type:"range","aria-label":"Move"});#o=a("count");#h=a("happened");#d=a("figures");#s=0;#n;constructor(e){this.#e=e,this.#r=new h(e),this.#i=e.captions.length-1,this.#t.max=String(this.#i),this.#t.oninput=()=>this.#c(this.#t.valueAsNumber),this.#o.style.minWidth=`${2*this.#t.max.length+2}ch`;let t=f("Step back",()=>this.#c(this.#s-1)),r=f("Step forward",()=>this.#c(this.#s+1));this.element=o("div",{class:"player",role:"group","aria-label":`Replay of ${e.title}`},this.#r.element,a("row",this.#l,t,r,this.#t,this.#o),a("row",this.#h,this.#d)),this.#a(0)}pause(){clearInterval(this.#n),this.#n=void 0,p(this.#l,"Play")}#f(){let e=()=>{this.#a(this.#s+1),this.#s===this.#i&&this.pause()};p(this.#l,"Pause"),this.#n=setInterval(e,q),this.#s===this.#i?this.#a(0):e()}#c(e){this.pause(),this.#a(e)}#a(e){let t=Math.min(Math.max(e,0),this.#i),[r="",s=""]=this.#e.captions[t]??[];this.element.classList.toggle("sliding",t===this.#s+1),this.#s=t,this.#r.show(t),this.#t.valueAsNumber=t,this.#t.ariaValueText=`${t}. ${r}`,this.#o.textContent=`${t} / ${this.#i}`,this.#h.textContent=r||this.#e.title,this.#d.textContent=s}};function f(i,e){let t=o("button",{type:"button"});return t.onclick=e,p(t,i),t}function p(i,e){i.title=i.ariaLabel=e,i.innerHTML=`<svg viewBox="0 0 16 16"><path d="${D[e]}"/></svg>`}var C="robochase-replay-1",m=class extends HTMLElement{#e;#r=new IntersectionObserver(e=>e.some(t=>t.isIntersecting)&&this.#i(),{rootMargin:"400px"});connectedCallback(){this.#e||this.#r.observe(this)}disconnectedCallback(){this.#r.disconnect(),this.#e?.pause()}async#i(){this.#r.disconnect();let e=await x(this.dataset.film??"");this.#e||(this.#e=new d(e),this.style.setProperty("--board-width",`${Number(this.dataset.cell)*(e.width+2)}px`),this.dataset.lmSuppressShortcuts="true",this.attachShadow({mode:"open"}).append(o("style",{},k),this.#e.element))}};customElements.get(C)||customElements.define(C,m);})();
